// A transcript is JSON Lines: a header, and then its entries.
import { closeSync, fstatSync, openSync } from 'node:fs';
import { TenonError } from '@tenon/core';
import { checkShape, describeThrown, fail, messageShape, parseStored } from '@tenon/core/internal';
import type { Message } from '@tenon/sdk';
import * as v from 'valibot';
import { pairUp } from '../pairing.js';
import { firstLine, laterLinesBackward } from './lines.js';
import type { Entry } from './store.js';

export const HEADER_FORMAT = {
  version: 1,
  shape: v.object({
    startedAt: v.string(),
    title: v.string(),
    project: v.optional(v.string()),
    channel: v.optional(v.string()),
    conversation: v.optional(v.string()),
  }),
};

const entryShape = v.variant('type', [
  v.object({ type: v.literal('message'), message: messageShape }),
  v.object({ type: v.literal('compaction'), messages: v.array(messageShape) }),
]);

export interface Contents {
  context: Message[];
  size: number;
  /** The size without a last line that a crash cut short. */
  wholeSize: number;
  lacksNewline: boolean;
}

function reading<T>(path: string, read: (file: number) => T): T {
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    return read(file);
  } catch (error) {
    if (error instanceof TenonError) throw error;
    const hint = 'Mend the file, or move it away. Tenon has not changed it.';
    return fail('file_invalid', `Cannot read the transcript ${path}: ${describeThrown(error)}`, hint);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

const headerIn = (file: number, path: string) =>
  parseStored(HEADER_FORMAT, new TextDecoder().decode(firstLine(file)), path).value;

export const readHeader = (path: string) => reading(path, (file) => headerIn(file, path));

/** Reads backward, as far as the last compaction. */
export function readContents(path: string): Contents {
  return reading(path, (file) => {
    headerIn(file, path);
    const { size } = fstatSync(file);
    const ending = { size, wholeSize: size, lacksNewline: true };
    const backward: Message[][] = [];
    let isLast = true;
    for (const { text, start } of laterLinesBackward(file, size)) {
      const isCutShort = isLast && !isJson(text);
      isLast = false;
      if (isCutShort) Object.assign(ending, { wholeSize: start, lacksNewline: false });
      if (isCutShort || !text.trim()) continue;
      const entry = parseEntry(text, start);
      backward.push(entry.type === 'message' ? [entry.message] : entry.messages);
      if (entry.type === 'compaction') break;
    }
    const context = backward.reverse().flat();
    const { fault } = pairUp(context);
    if (fault) throw new Error(fault);
    return { context, ...ending };
  });
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function parseEntry(text: string, start: number): Entry {
  try {
    const checked = checkShape(entryShape, JSON.parse(text), 'it');
    if (checked.mismatch) throw new Error(checked.mismatch.message);
    return checked.value as Entry;
  } catch (error) {
    throw new Error(`the line at byte ${start} is damaged: ${describeThrown(error)}`);
  }
}
