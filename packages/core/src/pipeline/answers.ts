// What each guard hook may return. A reader gives undefined for anything else, and the hook then counts as failed.
import type { ToolResult } from '@tenon/sdk';
import type { GuardHookName } from '../definition/outline.js';
import { copyValue } from '../support/copy.js';
import { isRecord } from '../support/values.js';
import { checkedResult } from './results.js';

type Allowed = { verdict: 'allow' };
type Objection<Verdict> = { verdict: Verdict; reason: string };
type Reworded = { verdict: 'rewrite'; text: string };

export interface Answers {
  onToolInput: Allowed | Objection<'deny'> | { verdict: 'rewrite'; input: Record<string, unknown> };
  onToolCall: Allowed | Objection<'deny'> | Objection<'ask'>;
  onToolResult: Allowed | { verdict: 'rewrite'; result: ToolResult };
  onGatewayMessage: Answers['onMessage'];
  onMessage: Allowed | Objection<'deny'> | Reworded;
  onResponse: Allowed | Reworded;
}

const ALLOWED: Allowed = { verdict: 'allow' };

type Returned = Record<string, unknown>;

// A key that would be ignored, such as `input` beside `allow`, means that the author expects what will not happen.
const hasOnly = (returned: Returned, ...keys: string[]) => Object.keys(returned).every((key) => keys.includes(key));

function objection<Verdict>(verdict: Verdict, { reason }: Returned): Objection<Verdict> {
  return { verdict, reason: typeof reason === 'string' && reason ? reason : 'It gave no reason.' };
}

function reworded(returned: Returned, key: string): Reworded | undefined {
  const text = returned[key];
  return typeof text === 'string' && hasOnly(returned, key) ? { verdict: 'rewrite', text } : undefined;
}

const MESSAGE = {
  expected: "nothing, { message } or { action: 'deny', reason }",
  read: (returned: Returned) =>
    returned.action === 'deny' ? objection('deny' as const, returned) : reworded(returned, 'message'),
};

export const ANSWERS: {
  [Hook in GuardHookName]: { expected: string; read(returned: Returned): Answers[Hook] | undefined };
} = {
  onToolInput: {
    expected: "nothing, { input } or { action: 'deny', reason }",
    read(returned) {
      if (returned.action === 'deny') return objection('deny', returned);
      const { input } = returned;
      return isRecord(input) && hasOnly(returned, 'input')
        ? { verdict: 'rewrite', input: copyValue(input) }
        : undefined;
    },
  },
  onToolCall: {
    expected: "nothing, { action: 'allow' }, or { action: 'ask' or 'deny', reason }",
    read(returned) {
      const { action } = returned;
      if (action === 'deny') return objection('deny', returned);
      if (!hasOnly(returned, 'action', 'reason')) return undefined;
      return action === 'allow' ? ALLOWED : action === 'ask' ? objection('ask', returned) : undefined;
    },
  },
  onToolResult: {
    expected: 'nothing or { result }',
    read: (returned) =>
      'result' in returned && hasOnly(returned, 'result')
        ? { verdict: 'rewrite', result: checkedResult(returned.result) }
        : undefined,
  },
  onGatewayMessage: MESSAGE,
  onMessage: MESSAGE,
  onResponse: { expected: 'nothing or { response }', read: (returned) => reworded(returned, 'response') },
};
