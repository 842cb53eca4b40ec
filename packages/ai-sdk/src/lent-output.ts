import type { FinishedCall } from '@tenon/core';
import { toJson } from '@tenon/core/internal';
import { asSchema, type Tool } from 'ai';
import { ToolCallError, textOf } from './tool-call-error.js';

/** A stream's earlier values would reach the program unseen by result hooks, so only its last counts. */
export async function finalValue(returned: unknown): Promise<unknown> {
  if (typeof returned !== 'object' || returned === null || !(Symbol.asyncIterator in returned)) return returned;
  let last: unknown;
  for await (const value of returned as AsyncIterable<unknown>) last = value;
  return last;
}

/** An output as result hooks see it. */
export const asText = (output: unknown): string =>
  typeof output === 'string' ? output : output === undefined ? '' : toJson(output);

/** The output that stands for a result which hooks or masking have changed. */
export async function rewrittenOutput(tool: Tool, original: unknown, finished: FinishedCall): Promise<unknown> {
  const text = textOf(finished.result);
  const output = typeof original === 'string' ? text : jsonOrText(text);
  const fits = tool.outputSchema
    ? (await asSchema(tool.outputSchema).validate?.(output))?.success !== false
    : !tool.toModelOutput || typeof output === typeof original;
  // The tool's own code relies on its output's shape. As an error, the hook's text still reaches the model.
  if (!fits) throw new ToolCallError(finished);
  return output;
}

function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
