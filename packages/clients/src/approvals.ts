// A guard's question, where the client cannot put it: kept until the person answers it with `tenon approve`.
import { randomBytes } from 'node:crypto';
import type { Host } from '@tenon/core';
import { fail, homeLayout, readStored, updateStored } from '@tenon/core/internal';
import * as v from 'valibot';
import { digestOf } from './digest.js';
import type { AnswerOptions } from './hook/answer.js';
import type { Call } from './protocol.js';

export const APPROVAL_MINUTES = 10;
const SAME_EVENT_MS = 30_000;
const MAX_KEPT = 50;
const MAX_SHOWN_CHARS = 50_000;

const request = v.object({
  id: v.string(),
  /** Of the question, unmasked. */
  digest: v.string(),
  expiresAt: v.number(),
  state: v.picklist(['waiting', 'approved', 'used']),
  /** The event that used it, and each set of plugins that has let that event through. */
  usedBy: v.optional(v.object({ event: v.string(), chains: v.array(v.string()) })),
  client: v.string(),
  project: v.optional(v.string()),
  reasons: v.array(v.string()),
  /** The call in words, masked. */
  call: v.string(),
});
const FORMAT = { version: 1, shape: v.object({ requests: v.optional(v.array(request), []) }) };

export type ApprovalRequest = v.InferOutput<typeof request>;

/** All that an approval is for. If any of it differs, the person is asked again. */
interface Question {
  client: string;
  tool: string;
  project: string | undefined;
  calls: Call[];
  reasons: string[];
}

const isLive = ({ expiresAt }: ApprovalRequest) => expiresAt > Date.now();
const expiry = () => Date.now() + APPROVAL_MINUTES * 60_000;

const edit = (home: string, change: (live: ApprovalRequest[]) => void) =>
  updateStored(FORMAT, homeLayout.approvals(home), (stored) => {
    const requests = stored.requests.filter(isLive);
    change(requests);
    return { requests: requests.slice(-MAX_KEPT) };
  });

/** Uses up the approval of this very call, if there is one. Otherwise returns the id for the person to approve. */
export async function claimApproval(
  home: string,
  question: Question,
  { mask, turn }: Pick<Host, 'mask'> & Pick<AnswerOptions, 'turn'>,
): Promise<string | undefined> {
  const digest = digestOf(question);
  let id: string | undefined;
  await edit(home, (requests) => {
    const same = requests.filter((kept) => kept.digest === digest);
    // Two registrations with different plugins each judge the event, and one approval must do for both.
    const begun = same.find(
      ({ usedBy }) => turn && usedBy?.event === turn.event && !usedBy.chains.includes(turn.chain),
    );
    const open = same.find(({ state }) => state !== 'used');
    if (open?.state === 'approved') {
      open.state = 'used';
      open.usedBy = turn && { event: turn.event, chains: [turn.chain] };
      open.expiresAt = Date.now() + SAME_EVENT_MS;
    } else if (begun && turn) begun.usedBy?.chains.push(turn.chain);
    else if (open) id = open.id;
    else {
      id = randomBytes(5).toString('hex');
      const { client, project, reasons, calls } = question;
      const call = inWords(mask(calls));
      requests.push({ id, digest, expiresAt: expiry(), state: 'waiting', client, project, reasons, call });
    }
  });
  return id;
}

function inWords(calls: Call[]): string {
  const text = calls.map(({ name, input, cwd }) => `${name}, in ${cwd}: ${JSON.stringify(input, null, 2)}`).join('\n');
  const over = text.length - MAX_SHOWN_CHARS;
  return over > 0 ? `${text.slice(0, MAX_SHOWN_CHARS)}\n… and ${over} more characters, which are not shown.` : text;
}

function openIn(requests: ApprovalRequest[], id: string): ApprovalRequest {
  return (
    requests.find((kept) => kept.id === id && kept.state !== 'used' && isLive(kept)) ??
    fail(
      'unknown_approval',
      `No call is waiting under the id "${id}": it was used, or it expired after ${APPROVAL_MINUTES} minutes`,
      'Have the agent try the call again, and use the id in its denial.',
    )
  );
}

export const findApproval = (home: string, id: string): ApprovalRequest =>
  openIn(readStored(FORMAT, homeLayout.approvals(home)).value.requests, id);

/** Records the person's answer. A no forgets the request. */
export function settleApproval(home: string, id: string, isApproved: boolean): Promise<void> {
  return edit(home, (requests) => {
    const open = openIn(requests, id);
    if (isApproved) Object.assign(open, { state: 'approved', expiresAt: expiry() });
    else requests.splice(requests.indexOf(open), 1);
  });
}
