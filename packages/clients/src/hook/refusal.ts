import { errorResult, sentence } from '@tenon/core/internal';
import type { CallReport } from '@tenon/sdk';
import type { Answer } from './answer.js';
import { type HookEvent, sentCallOf, settingOf } from './event.js';

export const TENON = 'tenon';

/** The answer when Tenon itself fails: nothing goes ahead that the client lets a hook stop. */
export function refusalOf(event: HookEvent | undefined, why: string): Answer {
  const reason = `Denied by ${TENON}: ${sentence(why)} If this goes on, the person can run \`tenon doctor\`.`;
  if (!event) return { failure: reason };
  const { client, kind, payload } = event;
  if (kind === 'before') return { reply: client.deny(reason), reports: deniedReports(event) };
  if (kind === 'message') return { reply: client.blockMessage(reason) };
  if (kind === 'other') return { reply: client.pass.other };
  const withheld = errorResult(`The tool did run, but its result is withheld. ${reason}`);
  const reply = kind === 'after' ? client.replaceResult(withheld, payload) : undefined;
  return reply ? { reply } : { failure: `Tenon's hooks did not run: ${sentence(why)}` };
}

function deniedReports(event: HookEvent): CallReport[] {
  try {
    const { via, client, cwd, sessionId } = settingOf(event);
    const { name, input } = sentCallOf(event, cwd);
    const id = `${Date.now().toString(36)}-${process.pid}`;
    const call = { id, name, input, annotations: {}, cwd, sessionId, origin: { via, client, nativeName: name } };
    return [{ call, outcome: 'denied', verdict: 'deny', decidedBy: TENON, durationMs: 0, hooks: [] }];
  } catch {
    // The event holds no call to tell observers of.
    return [];
  }
}
