import { createHash } from 'node:crypto';
import { parseStored } from '@tenon/core/internal';
import { diffChars } from 'diff';
import * as v from 'valibot';

// Disconnecting removes Tenon's entries and whatever that leaves empty. The record holds only the exceptions: an
// empty object, file or folder that was there before. Most connections therefore have none.
const undo = v.object({
  /** The hash of what a plain removal leaves, and the splices that turn that into the text from before. */
  hash: v.optional(v.string()),
  splices: v.optional(v.array(v.tuple([v.number(), v.number(), v.string()]))),
  emptyFolder: v.optional(v.string()),
});
const FORMAT = { version: 1, shape: v.object({ files: v.optional(v.record(v.string(), undo), {}) }) };

export type Undo = v.InferOutput<typeof undo>;

export const readRecord = (text: string, file: string): Record<string, Undo> =>
  parseStored(FORMAT, text, file).value.files;

export const writeRecord = (files: Record<string, Undo>): string | null =>
  Object.keys(files).length === 0 ? null : `${JSON.stringify({ version: FORMAT.version, files }, null, 2)}\n`;

const hashOf = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 16);

export function undoFor(original: string, left: string | null): Undo {
  if (original === left) return {};
  const splices: [number, number, string][] = [];
  let at = 0;
  for (const { value, added, removed } of diffChars(left ?? '', original)) {
    if (added) splices.push([at, 0, value]);
    if (removed) splices.push([at, value.length, '']);
    if (!removed) at += value.length;
  }
  return { hash: hashOf(left ?? ''), splices };
}

export function restore(left: string | null, { hash, splices = [] }: Undo = {}): string | null {
  if (hash !== hashOf(left ?? '')) return left;
  return splices.reduce((text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut), left ?? '');
}
