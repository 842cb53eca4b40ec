// The hooks that judge what is said to an agent, and by one.
import { TEXT_HOOKS, type TextPassage } from '../definition/outline.js';
import { blockersIn } from '../registry/blockers.js';
import type { Snapshot } from '../registry/snapshot.js';
import type { CallOptions } from './call-options.js';
import type { Calls } from './calls.js';
import { findRoute } from './pipeline.js';
import { runHooks } from './run-hooks.js';

/** `message` is the text as hooks rewrote it. `failed` is set if the refusal was a fault, and no hook's decision. */
export type MessageJudgement =
  { message: string; reason?: undefined } | { reason: string; decidedBy: string | undefined; failed?: true };

export async function judgeText(
  calls: Calls,
  passage: TextPassage,
  given: string,
  options: CallOptions,
  fields?: object,
): Promise<MessageJudgement> {
  const [label, key] = passage === 'responses' ? ['a response', 'response'] : ['a message', 'message'];
  let text = given;
  const { refusal, decidedBy, outcome, hooks } = await calls.attempt(label, options, passage, async (run) => {
    const { sessionId, origin } = run.call;
    await runHooks<'onMessage'>(run, (await findRoute(run, {}, calls.parts)).onText, {
      show: (ctx) => Object.assign(ctx, fields, { [key]: text, sessionId, origin: { ...origin } }),
      take(answer) {
        if (answer.verdict === 'rewrite') text = answer.text;
      },
    });
  });
  if (refusal === undefined) return { message: text };
  const failed = outcome !== 'denied' || hooks.at(-1)?.verdict === 'failed';
  return { reason: refusal, decidedBy, ...(failed && { failed }) };
}

/** Whether a hook has, or may turn out to have, a say in what the agent answers. */
export function reviewsResponses(snapshot: Snapshot): boolean {
  return (
    snapshot.withHook(TEXT_HOOKS.responses).length > 0 ||
    snapshot.unoutlined.length > 0 ||
    blockersIn(snapshot).some(({ reach }) => reach.responses)
  );
}
