// Tenon's messages as the AI SDK's. Content is always inline, so nothing is ever downloaded.
import {
  isJSONObject,
  type LanguageModelV4Message,
  type LanguageModelV4Prompt,
  type LanguageModelV4ToolResultOutput,
} from '@ai-sdk/provider';
import type { AssistantMessage, ModelRequest, ToolMessage } from '@tenon/sdk';
import type { Dialect } from './dialects/dialect.js';
import { type ReplayPart, replayFrom } from './replay.js';
import { readResult } from './tool-result.js';

type Content<Role> = Extract<LanguageModelV4Message, { role: Role }>['content'];

interface PromptOptions {
  dialect: Dialect;
  source: string;
  sendImages: boolean;
}

export function toPrompt({ system, messages }: ModelRequest, options: PromptOptions): LanguageModelV4Prompt {
  const prompt: LanguageModelV4Prompt = system?.trim() ? [{ role: 'system', content: system }] : [];
  const attachments: Content<'user'> = [];
  messages.forEach((message, at) => {
    if (message.role === 'user') {
      // After a turn that failed or was aborted, and after a summary.
      const before = prompt.at(-1)?.role;
      if (options.dialect.alternates && (before === 'user' || before === 'tool'))
        prompt.push({ role: 'assistant', content: [{ type: 'text', text: '(no answer)' }] });
      // Anthropic refuses blank text.
      prompt.push({ role: 'user', content: [{ type: 'text', text: message.text.trim() ? message.text : '(empty)' }] });
    } else if (message.role === 'assistant') {
      if (message.text.trim() || message.toolCalls.length > 0) prompt.push(fromAssistant(message, options.source));
    } else {
      const output = toOutput(message, attachments, options);
      prompt.push({
        role: 'tool',
        content: [{ type: 'tool-result', toolCallId: message.callId, toolName: validName(message.name), output }],
      });
      // Nothing may come between the results of one step.
      if (attachments.length > 0 && messages[at + 1]?.role !== 'tool')
        prompt.push({ role: 'user', content: attachments.splice(0) });
    }
  });
  options.dialect.adapt?.(prompt);
  return prompt;
}

/** A model may make up a name that servers refuse, which would fail every later request of the session. */
const validName = (name: string) => name.replace(/[^\w-]/g, '_').slice(0, 64) || 'unnamed';

/** The text and the calls are the message's own, since a hook may change text, and the agent an id. */
function fromAssistant({ text, toolCalls, providerData }: AssistantMessage, source: string): LanguageModelV4Message {
  const replay = replayFrom(providerData, source);
  const texts: Content<'assistant'> = text.trim() ? [{ type: 'text', text }] : [];
  const calls: Content<'assistant'> = toolCalls.map(({ id, name, input = {} }) => ({
    type: 'tool-call',
    toolCallId: id,
    toolName: validName(name),
    // Servers refuse a history in which arguments are not an object.
    input: isJSONObject(input) && !Array.isArray(input) ? input : { invalid_arguments: input },
  }));
  const place = (part: ReplayPart): Content<'assistant'> => {
    const own =
      part.type === 'reasoning' ? { type: part.type, text: part.text } : (part.type === 'text' ? texts : calls).shift();
    return own ? [{ ...own, providerOptions: part.options }] : [];
  };
  const placed = replay?.parts.flatMap(place) ?? [];
  return { role: 'assistant', content: [...placed, ...texts, ...calls], providerOptions: replay?.options };
}

/** Images that the result itself cannot hold are added to `attachments`. */
function toOutput(
  { callId, name, result }: ToolMessage,
  attachments: Content<'user'>,
  { dialect, sendImages }: PromptOptions,
): LanguageModelV4ToolResultOutput {
  const { text, images } = readResult(result, sendImages);
  if (images.length > 0) {
    const files = images.map(
      ({ data, mediaType }) => ({ type: 'file', mediaType, data: { type: 'data', data } }) as const,
    );
    if (dialect.hasRichResults && !result.isError)
      return { type: 'content', value: [{ type: 'text', text }, ...files] };
    attachments.push({ type: 'text', text: `The images that the tool ${name} returned for the call ${callId}:` });
    attachments.push(...files);
  }
  if (!result.isError) return { type: 'text', value: text };
  return { type: 'error-text', value: dialect.hasRichResults ? text : `Error: ${text}` };
}
