// The lines that show what an agent does between its words.
import type { CallOutcome, ToolRequest, ToolResult, TurnEvent } from '@tenon/sdk';
import truncatedWidth from 'fast-string-truncated-width';
import { resultText } from '../print/result.js';
import { count, inert, oneLine, errorStyle as style } from '../print/style.js';
import { hanging } from '../terminal/say.js';

const LONGEST = 200;
/** More than a line can show, and little enough to measure. */
const GLANCE = 2000;
const ERROR_LINES = 4;

/** Text on one line, cut to fit the terminal beside `taken` columns. */
export function brief(text: string, taken: number): string {
  const limit = Math.max(10, Math.min(LONGEST, process.stderr.columns || LONGEST) - taken);
  const line = oneLine(text.slice(0, GLANCE));
  const { truncated, index } = truncatedWidth(line, { limit, ellipsis: '…' });
  return truncated ? `${line.slice(0, index)}…` : line;
}

export function callLine({ name, input }: ToolRequest): string {
  const tool = brief(name, 2);
  const json = JSON.stringify(input) ?? '{}';
  return `${style.cyan('●')} ${style.bold(tool)}${json === '{}' ? '' : ` ${style.dim(brief(json, tool.length + 3))}`}`;
}

/** `label` names the call, for a result that does not stand right under it. */
export function resultLine(result: ToolResult, outcome?: CallOutcome, label = ''): string {
  const text = resultText(result).trim();
  const lines = text.split('\n');
  const prefix = label && `${brief(label, 6)}: `;
  if (outcome === 'cancelled') return style.dim(`  ○ ${prefix}cancelled`);
  // The reason for a denial is for the person too, so it is not cut to a line.
  if (outcome === 'denied' || outcome === 'withheld') {
    const reason = inert(lines.slice(0, ERROR_LINES).join('\n').slice(0, GLANCE));
    return style.red(hanging('  ✗ ', prefix + reason));
  }
  const size = lines.length > 1 ? ` (${count(lines.length, 'line')})` : '';
  const summary = `${prefix}${brief(text || 'no output', 4 + prefix.length + size.length)}${size}`;
  return result.isError ? style.red(`  ✗ ${summary}`) : `  ${style.green('✓')} ${style.dim(summary)}`;
}

export function noticeLine(event: Extract<TurnEvent, { type: 'compacted' | 'transcribed' }>): string {
  if (event.type === 'transcribed') return style.dim(hanging('○ ', `Heard: ${inert(event.text)}`));
  const [before, after] = [event.tokensBefore, event.tokensAfter].map((tokens) => tokens.toLocaleString('en'));
  return style.dim(hanging('○ ', `Compacted the conversation from about ${before} tokens to ${after}.`));
}
