import type { PluginState } from '@tenon/sdk';
import picocolors from 'picocolors';
import { stdout } from '../process/stdout.js';

const colours = (stream: NodeJS.WriteStream) => picocolors.createColors(stream.isTTY === true && stream.hasColors());

export const style = colours(stdout);
export const errorStyle = colours(process.stderr);

export const MARKS = { good: style.green('✓'), warning: style.yellow('!'), bad: style.red('✗'), off: style.dim('○') };

export const STATE_MARKS: Record<PluginState, string> = {
  active: MARKS.good,
  failed: MARKS.bad,
  skipped: MARKS.warning,
  untrusted: MARKS.warning,
  locked: MARKS.warning,
  disabled: MARKS.off,
  shadowed: MARKS.off,
};

/** Shows control characters as escapes, so that a plugin's text cannot move the cursor or reorder what is on screen. */
export function inert(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replace(
      /(?![\n\t])[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu,
      (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
}

export const oneLine = (text: string): string => inert(text.replace(/\s+/g, ' ').trim());

export const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? '' : 's'}`;
