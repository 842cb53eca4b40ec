import { createHmac, randomBytes, randomUUID } from 'node:crypto';
import {
  createRequestStateCodec,
  type ElicitResult,
  ProtocolError,
  ProtocolErrorCode,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { sortedJson, toJson } from '@tenon/core/internal';
import { ANSWER_WITHIN_MS } from '../limits.js';
import { spend } from './spent-approvals.js';

export type SigningKey = Uint8Array | string;

/** What one round of a request hands to the next. The client can read it, but not change it. */
export interface RoundState {
  callId: string;
  /** `subject` is the digest of the message and the schema that were shown. */
  forms: [key: string, form: { subject: string; timesAsked: number; answer?: ElicitResult }][];
  /** `subject` is the digest of the tool, the judged input and the guards' reasons. */
  approval?: { subject: string; given: boolean; until: number; timesAsked: number };
}

type Sealed = RoundState & { request: string; nonce: string };

const PROCESS_KEY = randomBytes(32);

export function signerFor(sharedKey: SigningKey | undefined, home: string | undefined) {
  const key = sharedKey ?? PROCESS_KEY;
  const codec = () => createRequestStateCodec<Sealed>({ key, ttlSeconds: ANSWER_WITHIN_MS / 1000 });
  // Keyed, since an input may hold a credential that a plain hash would let the client guess at.
  const digest = (value: unknown) =>
    createHmac('sha256', key)
      .update(`digest:${canonical(value)}`)
      .digest('base64url');

  return {
    digest,
    seal: (state: RoundState, request: unknown) =>
      codec().mint({ ...state, request: digest(request), nonce: randomUUID() }),
    /** Throws a protocol error unless the token was sealed for this very request, and is still good. */
    async open(token: string, request: unknown, ctx: ServerContext): Promise<RoundState> {
      const sealed = await codec()
        .verify(token, ctx)
        .catch(() => refuse("has expired, or was not signed with this server's key"));
      if (sealed.request !== digest(request)) refuse('belongs to another request or another caller');
      // What a key of this process alone has signed is of no use to any other.
      if (sealed.approval && !spend(sealed.nonce, sharedKey ? home : undefined)) refuse('has been used already');
      return sealed;
    },
  };
}

function refuse(why: string): never {
  const message = `The requestState ${why}. Send the request again without it.`;
  throw new ProtocolError(ProtocolErrorCode.InvalidParams, message, { reason: 'invalid_request_state' });
}

/** JSON with sorted keys, since a client need not keep their order when it sends a request again. */
function canonical(value: unknown): string {
  return sortedJson(JSON.parse(toJson(value)));
}
