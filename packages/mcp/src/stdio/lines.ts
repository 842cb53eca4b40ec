import { MAX_LINE_BYTES } from '../limits.js';

const NEWLINE = 0x0a;
/** How much is kept of each end of an oversized line, which is enough to find its id. */
export const END_LENGTH = 512;

export type Line = string | { head: string; tail: string };

/** Cuts bytes into lines. Of a line past the limit, only the two ends are kept. */
export class Lines {
  #parts: Buffer[] = [];
  #length = 0;
  #head: string | undefined;

  take(chunk: Buffer): Line[] {
    const lines: Line[] = [];
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      if (this.#length > 0 || end - start > MAX_LINE_BYTES) {
        this.#keep(chunk.subarray(start, end));
        lines.push(this.rest());
      } else {
        // All the whole lines that cannot be past the limit are decoded at once.
        end = chunk.lastIndexOf(NEWLINE, start + MAX_LINE_BYTES);
        for (const line of chunk.toString('utf8', start, end).split('\n')) lines.push(line);
      }
      start = end + 1;
    }
    if (start < chunk.length) this.#keep(chunk.subarray(start));
    return lines;
  }

  /** Ends the line in hand, and returns it. */
  rest(): Line {
    const text = Buffer.concat(this.#parts).toString();
    const line = this.#head === undefined ? text : { head: this.#head, tail: text };
    this.#parts = [];
    this.#length = 0;
    this.#head = undefined;
    return line;
  }

  #keep(part: Buffer): void {
    this.#parts.push(part);
    this.#length += part.length;
    if (this.#length <= MAX_LINE_BYTES) return;
    const bytes = Buffer.concat(this.#parts);
    this.#head ??= bytes.toString('utf8', 0, END_LENGTH);
    this.#parts = [Buffer.from(bytes.subarray(-END_LENGTH))];
  }
}
