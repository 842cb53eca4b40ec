import { type Host, TenonError } from '@tenon/core';
import { describeThrown, explain, sentence } from '@tenon/core/internal';
import type { Reply, TurnOutcome } from '@tenon/sdk';

/** Any way for a turn to end but `done`. */
export interface Ending {
  outcome: Exclude<TurnOutcome, 'done'>;
  reason: string;
}

export const ABORTED: Ending = { outcome: 'aborted', reason: 'The turn was aborted.' };

export function failure(error: unknown, host: Host): Ending {
  const reason = error instanceof TenonError ? explain(error.problem) : sentence(describeThrown(error));
  return { outcome: 'failed', reason: host.mask(reason) };
}

/** The reply of a turn that never reached the model. */
export function emptyReply(sessionId: string, ending: Ending): Reply {
  return { sessionId, ...ending, text: '', usage: { inputTokens: 0, outputTokens: 0 } };
}
