// Between a tool's output, in whatever shape its client has it, and the MCP result that hooks see.
import { isRecord, textResult } from '@tenon/core/internal';
import type { ContentBlock, ToolResult } from '@tenon/sdk';
import type { Fields } from '../protocol.js';

/** Where a tool's output proper is usually found. */
const MAIN_KEYS = ['stdout', 'content', 'output', 'result', 'text'];
/** Text that says what shape the output has. A client rejects a replacement in which it differs. */
const SHAPE_KEYS = new Set(['type', 'mode', 'status', 'filePath']);

interface Slot {
  holder: Fields;
  key: string;
}

const isBlocks = (value: unknown): value is ContentBlock[] =>
  Array.isArray(value) && value.length > 0 && value.every(isBlock);

const isBlock = (block: unknown) =>
  isRecord(block) &&
  (block.type === 'text'
    ? typeof block.text === 'string'
    : ['image', 'audio', 'resource', 'resource_link'].includes(block.type as string));

const isResult = (value: unknown): value is ToolResult =>
  isRecord(value) && Array.isArray(value.content) && value.content.every(isBlock);

/** An object's pieces of text become one block each, the main one first. */
export function toResult(output: unknown): ToolResult {
  if (isResult(output)) {
    const { content, structuredContent, isError } = output;
    return { content, ...(structuredContent != null && { structuredContent }), ...(isError && { isError }) };
  }
  if (isBlocks(output)) return { content: output };
  if (typeof output === 'string') return textResult(output);
  const texts = slotsIn(output).map(({ holder, key }) => String(holder[key]));
  return { content: texts.length > 0 ? texts.map((text) => ({ type: 'text', text })) : [jsonBlock(output)] };
}

const jsonBlock = (output: unknown): ContentBlock => ({ type: 'text', text: JSON.stringify(output) ?? '' });

/** `result`, in the shape of the `output` that it replaces. None of the old text is kept. */
export function inShapeOf(output: unknown, result: ToolResult): unknown {
  if (isResult(output)) {
    const { content, structuredContent, ...rest } = output;
    return { ...rest, ...result };
  }
  if (isBlocks(output)) return result.content;
  const copy = structuredClone(output);
  const slots = slotsIn(copy);
  if (slots.length === 0) return textOf(result);
  const texts = result.content.length === slots.length ? result.content.map(blockText) : [textOf(result)];
  for (const [index, { holder, key }] of slots.entries()) holder[key] = texts[index] ?? '';
  return copy;
}

/** Never empty, since clients take an empty reason for none. */
export function textOf({ content, structuredContent }: ToolResult): string {
  const text = content.length > 0 ? content.map(blockText).join('\n') : JSON.stringify(structuredContent);
  return text?.trim() ? text : '(no output)';
}

const blockText = (block: ContentBlock): string => (block.type === 'text' ? block.text : `(${block.type} left out)`);

function slotsIn(output: unknown): Slot[] {
  const walk = (holder: unknown): Slot[] =>
    Object.entries(typeof holder === 'object' ? (holder ?? {}) : {}).flatMap(([key, value]) => {
      if (typeof value !== 'string') return walk(value);
      return SHAPE_KEYS.has(key) ? [] : [{ holder: holder as Fields, key }];
    });
  const slots = walk(output);
  const main = slots.find(({ key }) => MAIN_KEYS.includes(key)) ?? slots[0];
  return main ? [main, ...slots.filter((slot) => slot !== main && slot.holder[slot.key] !== '')] : [];
}
