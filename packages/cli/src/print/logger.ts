import { format } from 'node:util';
import type { Logger } from '@tenon/sdk';
import { errorStyle, inert } from './style.js';

const FRAME = /\n +at .*:\d+:\d+\)?(?=$| \{$)/gm;
const BUNDLE = new URL('.', import.meta.url).href;

/** Where a stack trace has frames of a plugin's own, those of Node and of this minified bundle only bury them. */
function withPluginFrames(text: string): string {
  const isOurs = (frame: string) => frame.includes(BUNDLE) || /[( ]node:/.test(frame);
  if (process.env.TENON_DEBUG || (text.match(FRAME) ?? []).every(isOurs)) return text;
  return text.replace(FRAME, (frame) => (isOurs(frame) ? '' : frame));
}

const writer =
  (label: string) =>
  (message: string, ...details: unknown[]) =>
    void process.stderr.write(`${label}${inert(withPluginFrames(format('%s', message, ...details)))}\n`);

/** The command's log, on stderr. */
export const logger: Logger = {
  debug: process.env.TENON_DEBUG ? writer(errorStyle.dim('debug: ')) : () => {},
  info: writer(''),
  warn: writer(errorStyle.yellow('warning: ')),
  error: writer(errorStyle.red('error: ')),
};
