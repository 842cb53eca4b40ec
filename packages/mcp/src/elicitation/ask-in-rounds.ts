import {
  type ElicitRequestFormParams,
  type ElicitResult,
  isSpecType,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { SUSPEND } from '@tenon/core';
import { ANSWER_WITHIN_MS } from '../limits.js';
import type { Interview } from './interview.js';
import { approvalQuestion, approves, formAnswer, formQuestion } from './questions.js';
import { type SigningKey, signerFor } from './round-state.js';

const APPROVAL_KEY = 'tenon_approval';
// A question that differs on every run, such as one with a random default, could otherwise be put for ever.
const MAX_TIMES_ASKED = 3;

/**
 * The 2026 era: a question ends the run, and the client sends the request again with the answer. All that is known
 * so far travels with the client, signed, so the next round may reach another process.
 */
export async function askInRounds(
  ctx: ServerContext,
  request: unknown,
  key: SigningKey | undefined,
  home: string | undefined,
): Promise<Interview> {
  const signer = signerFor(key, home);
  const token = ctx.mcpReq.requestState<string>();
  const state = token === undefined ? undefined : await signer.open(token, request, ctx);
  const sent = new Map(Object.entries(ctx.mcpReq.inputResponses ?? {}));
  const answerTo = (name: string) => {
    const answer = sent.get(name);
    return isSpecType.ElicitResult(answer) ? (answer as ElicitResult) : undefined;
  };
  const formsBefore = new Map(state?.forms);
  const forms = new Map(formsBefore);
  const open = new Map<string, ElicitRequestFormParams>();
  let approval = state?.approval;

  return {
    callId: state?.callId,

    onAsk(ask) {
      // The host refuses to suspend a plugin's own call, and says why. The outer call's approval is not for it.
      if (ask.call.origin.via === 'plugin') return SUSPEND;
      const subject = signer.digest([ask.call.name, ask.plainInput, ask.asks]);
      if (approval?.subject === subject && Date.now() < approval.until) {
        if (approval.given) return true;
        const answer = answerTo(APPROVAL_KEY);
        if (answer) {
          approval.given = approves(answer);
          return approval.given;
        }
      }
      const timesAsked = onceMore(approval, 'the call as it would now run');
      open.set(APPROVAL_KEY, approvalQuestion(ask));
      // A form with the same key must not take this answer for its own.
      forms.delete(APPROVAL_KEY);
      approval = { subject, given: false, until: Date.now() + ANSWER_WITHIN_MS, timesAsked };
      return SUSPEND;
    },

    onElicit(form) {
      const question = formQuestion(form);
      const subject = signer.digest(question);
      const before = formsBefore.get(form.key);
      // MCP lets a client fill in a form ahead of the question. With a state, only what was shown counts.
      const answer = !state || before?.subject === subject ? (before?.answer ?? answerTo(form.key)) : undefined;
      if (answer) {
        forms.set(form.key, { subject, timesAsked: before?.timesAsked ?? 0, answer });
        return formAnswer(answer);
      }
      forms.set(form.key, { subject, timesAsked: onceMore(before, `the question "${form.key}" as it now stands`) });
      open.set(form.key, question);
      return SUSPEND;
    },

    async suspend(callId) {
      const requests = [...open].map(([name, params]) => [name, { method: 'elicitation/create', params }]);
      return {
        resultType: 'input_required',
        inputRequests: Object.fromEntries(requests),
        requestState: await signer.seal({ callId, forms: [...forms], approval }, request),
      };
    },
  };
}

function onceMore(before: { timesAsked: number } | undefined, what: string): number {
  const timesAsked = (before?.timesAsked ?? 0) + 1;
  if (timesAsked > MAX_TIMES_ASKED) throw new Error(`after ${MAX_TIMES_ASKED} tries, no answer has matched ${what}.`);
  return timesAsked;
}
