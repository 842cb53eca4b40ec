import { readSync } from 'node:fs';

const CHUNK_BYTES = 64 * 1024;
// More than any header takes.
const FIRST_LINE_BYTES = 16 * 1024;
const NEWLINE = 0x0a;

function read(file: number, start: number, end: number): Buffer {
  const bytes = Buffer.allocUnsafe(end - start);
  return bytes.subarray(0, readSync(file, bytes, 0, bytes.length, start));
}

export function firstLine(file: number): Buffer {
  const bytes = read(file, 0, FIRST_LINE_BYTES);
  const end = bytes.indexOf(NEWLINE);
  return end < 0 ? bytes : bytes.subarray(0, end);
}

/** Every line but the first, last first, starting with whatever follows the last newline. It reads no more than it must. */
export function* laterLinesBackward(file: number, size: number): Generator<{ text: string; start: number }> {
  let pieces: Buffer[] = [];
  for (let end = size; end > 0; end -= CHUNK_BYTES) {
    const start = Math.max(0, end - CHUNK_BYTES);
    let chunk = read(file, start, end);
    for (let at = chunk.lastIndexOf(NEWLINE); at >= 0; at = chunk.lastIndexOf(NEWLINE)) {
      yield { text: Buffer.concat([chunk.subarray(at + 1), ...pieces]).toString(), start: start + at + 1 };
      pieces = [];
      chunk = chunk.subarray(0, at);
    }
    pieces.unshift(chunk);
  }
}
