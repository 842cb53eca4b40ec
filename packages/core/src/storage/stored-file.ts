import { dirname } from 'node:path';
import type * as v from 'valibot';
import { fail, failUnwritable } from '../problems.js';
import { checkShape } from '../support/shape.js';
import { type Awaitable, isRecord } from '../support/values.js';
import { flushFolder } from './flush.js';
import { type JsonDocument, parseJsonc } from './jsonc.js';
import type { Claim, Replace } from './lock.js';
import { readText } from './read-text.js';

/** One of Tenon's JSON files: the newest format that this release knows, and its shape. */
export interface StoredFormat<Shape extends v.GenericSchema> {
  version: number;
  shape: Shape;
}

/** Parses a stored file's text. A missing or empty file reads as `{}`, and a missing version as 1. */
export function parseStored<Shape extends v.GenericSchema>(
  format: StoredFormat<Shape>,
  text: string | undefined,
  file: string,
): { value: v.InferOutput<Shape>; locate: JsonDocument['locate'] } {
  const { value = {}, locate } = parseJsonc(text ?? '', file);
  const version = (isRecord(value) ? value.version : undefined) ?? 1;
  if (typeof version !== 'number') {
    fail('file_invalid', `${locate(['version'])}: "version" must be a number`, `Set it to ${format.version}.`);
  }
  if (version > format.version) {
    fail('file_too_new', `${file} is in format ${version}; this Tenon reads up to ${format.version}`, 'Update Tenon.');
  }
  const checked = checkShape(format.shape, value, 'The file');
  if (checked.mismatch) {
    fail('file_invalid', `${locate(checked.mismatch.path)}: ${checked.mismatch.message}`, 'Correct that value.');
  }
  return { value: checked.value, locate };
}

export function readStored<Shape extends v.GenericSchema>(format: StoredFormat<Shape>, file: string) {
  return parseStored(format, readText(file), file);
}

/** Runs `work` while no other call or process that locks `file` can. */
export async function withLock<T>(file: string, work: (replace: Replace) => Awaitable<T>): Promise<T> {
  // Most runs write nothing, and need not load the lock.
  const { holdingLock } = await import('./lock.js');
  return holdingLock(file, work);
}

/** Holds `file` for as long as the caller likes. Undefined if it is held already, here or by another process. */
export async function claimFile(file: string): Promise<Claim | undefined> {
  return (await import('./lock.js')).claim(file);
}

/**
 * Replaces a file with what `edit` makes of its text, under a lock; `null` removes it.
 * If `edit` throws or returns undefined, the file is left as it was.
 */
export function editFile(
  file: string,
  edit: (text: string | undefined) => Awaitable<string | null | undefined>,
  { canBeRebuilt = false } = {},
): Promise<void> {
  return withLock(file, async (replace) => {
    const text = await edit(readText(file));
    if (text === undefined) return;
    replace(text);
    if (!canBeRebuilt) await flushFolder(dirname(file)).catch((error) => failUnwritable(file, error));
  });
}

/** Like `editFile`, for a file that only Tenon writes. One that does not parse, or is newer, is never overwritten. */
export function updateStored<Shape extends v.GenericSchema>(
  format: StoredFormat<Shape>,
  file: string,
  update: (value: v.InferOutput<Shape>) => object,
): Promise<void> {
  return editFile(file, (text) => {
    const updated = update(parseStored(format, text, file).value);
    return `${JSON.stringify({ version: format.version, ...updated }, null, 2)}\n`;
  });
}
