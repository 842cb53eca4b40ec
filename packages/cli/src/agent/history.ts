import type { Message } from '@tenon/sdk';
import { count, errorStyle, inert } from '../print/style.js';
import { callLine, resultLine } from './activity.js';

const TURNS = 3;
const MESSAGES = 30;
const TEXT_LINES = 12;
const TEXT_CHARS = 1500;

export const PROMPT = `${errorStyle.cyan('›')} `;

/** The last few turns of a session, much as they first looked. */
export function historyLines(messages: readonly Message[]): string[] {
  const starts = messages.flatMap(({ role }, i) => (role === 'user' ? i : []));
  const first = Math.max(starts.at(-TURNS) ?? 0, messages.length - MESSAGES);
  const lines = messages.slice(first).flatMap((message, i, shown) => {
    if (message.role === 'user') return ['', PROMPT + abridged(message.text)];
    if (message.role === 'assistant') {
      return [...(message.text.trim() ? [abridged(message.text)] : []), ...message.toolCalls.map(callLine)];
    }
    const before = shown[i - 1];
    const isUnderItsCall = before?.role === 'assistant' && before.toolCalls.at(-1)?.id === message.callId;
    return resultLine(message.result, undefined, isUnderItsCall ? '' : message.name);
  });
  return first > 0 ? ['', errorStyle.dim(`(${count(first, 'earlier message')})`), ...lines] : lines;
}

function abridged(text: string): string {
  const whole = text.trim();
  const start = whole.slice(0, TEXT_CHARS).split('\n', TEXT_LINES).join('\n');
  return inert(start) + (start === whole ? '' : errorStyle.dim(' […]'));
}
