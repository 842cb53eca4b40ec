import { wrapAnsi } from 'fast-wrap-ansi';

const { stderr } = process;

/** Writes lines to stderr as they are. */
export function say(...lines: string[]): void {
  stderr.write(`${lines.join('\n')}\n`);
}

/** Prose after a mark. At a terminal it is broken between words, and its other lines are indented past the mark. */
export function hanging(mark: string, text: string): string {
  const room = Math.max(10, stderr.columns - mark.length);
  const wrapped = stderr.isTTY ? wrapAnsi(text, room, { hard: true }) : text;
  return mark + wrapped.replaceAll('\n', `\n${' '.repeat(mark.length)}`);
}
