import type { ContentBlock, Message } from '@tenon/sdk';

// Bytes, and not characters, since scripts that take more bytes also take more tokens.
const BYTES_PER_TOKEN = 4;
const TOKENS_PER_MESSAGE = 4;
// Models charge for a picture by its area, up to a cap, and not by its bytes.
const TOKENS_PER_MEDIUM = 1500;

const inText = (text: string) => Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
const inJson = (value: unknown) => (value === undefined ? 0 : inText(JSON.stringify(value)));

function inBlock(block: ContentBlock): number {
  if (block.type === 'text') return inText(block.text);
  const isMedium = 'data' in block || (block.type === 'resource' && 'blob' in block.resource);
  return isMedium ? TOKENS_PER_MEDIUM : inJson(block);
}

function inMessage(message: Message): number {
  if (message.role === 'user') return inText(message.text);
  if (message.role === 'tool') return message.result.content.reduce((sum, block) => sum + inBlock(block), 0);
  return inText(message.text) + inJson(message.toolCalls) + inJson(message.providerData);
}

/** An estimate, for any model. A provider that finds it too low says `context-overflow`. */
export function countTokens(messages: readonly Message[]): number {
  return messages.reduce((sum, message) => sum + TOKENS_PER_MESSAGE + inMessage(message), 0);
}
