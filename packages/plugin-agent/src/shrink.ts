import type { Compaction, ContentBlock, Message } from '@tenon/sdk';
import { clip } from './clip.js';

// Less than this says nothing.
const MIN_CHARS = 200;

/** The same messages, with their longest texts cut in the middle until all fit. No request or result is removed. */
export function shrink(messages: Message[], maxTokens: number, countTokens: Compaction['countTokens']): Message[] {
  let shrunk = messages;
  for (let maxChars = Math.max(maxTokens * 4, MIN_CHARS); maxChars >= MIN_CHARS; maxChars *= 0.7) {
    if (countTokens(shrunk) <= maxTokens) break;
    shrunk = messages.map((message) => clipMessage(message, maxChars));
  }
  return shrunk;
}

export function textOf(content: ContentBlock[]): string {
  const texts = content.map((block) => {
    if (block.type === 'text') return block.text;
    if (block.type === 'resource') return 'text' in block.resource ? block.resource.text : `[${block.resource.uri}]`;
    return block.type === 'resource_link' ? `[${block.uri}]` : `[${block.type} left out]`;
  });
  return texts.join('\n');
}

function clipMessage(message: Message, maxChars: number): Message {
  if (message.role === 'user') return { ...message, text: clip(message.text, maxChars) };
  if (message.role === 'tool') {
    const { content, isError } = message.result;
    const text = clip(textOf(content), maxChars);
    return { ...message, result: { content: [{ type: 'text', text }], ...(isError && { isError }) } };
  }
  const toolCalls = message.toolCalls.map((request) => {
    const json = JSON.stringify(request.input ?? {});
    return json.length > maxChars ? { ...request, input: { shortened: clip(json, maxChars) } } : request;
  });
  return { ...message, text: clip(message.text, maxChars), toolCalls };
}
