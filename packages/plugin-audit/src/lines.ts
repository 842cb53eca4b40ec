// Reading a file that others append to, and may delete, meanwhile.
import { closeSync, openSync, readSync } from 'node:fs';

const CHUNK_BYTES = 64 * 1024;
const NEWLINE = 0x0a;

function readRange(path: string, start: number, end: number): Buffer {
  let file: number;
  try {
    file = openSync(path, 'r');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return Buffer.alloc(0);
    throw error;
  }
  try {
    const bytes = Buffer.allocUnsafe(end - start);
    return bytes.subarray(0, readSync(file, bytes, 0, bytes.length, start));
  } finally {
    closeSync(file);
  }
}

/** Where the last whole line before `size` ends. What follows may be a write under way. */
export function endOfLines(path: string, size: number): number {
  for (let end = size; end > 0; end -= CHUNK_BYTES) {
    const start = Math.max(0, end - CHUNK_BYTES);
    const at = readRange(path, start, end).lastIndexOf(NEWLINE);
    if (at >= 0) return start + at + 1;
  }
  return 0;
}

export const linesBetween = (path: string, start: number, end: number): string[] =>
  readRange(path, start, end).toString().split('\n').filter(Boolean);

/** The lines before `end`, last first. It reads only as far back as it is asked. */
export function* linesBackward(path: string, end: number): Generator<string> {
  for (let to = end; to > 0;) {
    const from = endOfLines(path, to - CHUNK_BYTES);
    yield* linesBetween(path, from, to).reverse();
    to = from;
  }
}
