import type { IncomingHttpHeaders } from 'node:http';
import { type Client, FIRST_STATELESS_VERSION } from '../identity.js';
import type { Visit } from '../serving/visit.js';
import { isAboutTools, type PlainRequest, plainRequest, SESSION_VERSIONS } from '../shortcut/plain-request.js';
import { Shortcut } from '../shortcut/shortcut.js';
import type { Accepted, Answer } from './endpoint.js';
import { nextTurn } from './next-turn.js';

// A longer call goes on as the SDK's, whose stream keeps the connection alive.
const HAND_OVER_AFTER_MS = 100;

/** The request, if the shortcut may take it and its headers are those that its era wants. */
export function plainPost(body: unknown, headers: IncomingHttpHeaders): PlainRequest | undefined {
  const { accept = '', 'content-type': type, 'mcp-protocol-version': version } = headers;
  if (type !== 'application/json' && type !== 'application/json; charset=utf-8') return undefined;
  if (!accept.includes('application/json') || !accept.includes('text/event-stream')) return undefined;
  const plain = plainRequest(body);
  if (!plain || !isAboutTools(plain)) return undefined;
  if (!plain.sender) return version === undefined || SESSION_VERSIONS.includes(version as string) ? plain : undefined;
  const { method, params } = plain.message;
  const name = headers['mcp-name'];
  // A name that starts so is in Base64.
  const isNamed = name === params?.name && !name?.includes('=?');
  return version === FIRST_STATELESS_VERSION && headers['mcp-method'] === method && isNamed ? plain : undefined;
}

export interface Underway {
  answer: Promise<Answer>;
  /** Cancels the call, and ends the response with no answer, unless the SDK has it by now. */
  cancel(): void;
}

export function byShortcut(
  plain: PlainRequest,
  [visit, client]: [Visit, Client],
  { caller }: Accepted,
  bySdk: (body: unknown) => Promise<Response>,
): Underway {
  let settle: (answer: Answer | Promise<Answer>) => void = () => {};
  const answer = new Promise<Answer>((resolve) => {
    settle = resolve;
  });
  let timer: NodeJS.Timeout | undefined;
  // Most have ended by then, and need no timer.
  void nextTurn().then(() => {
    if (shortcut.isOpen) timer = setTimeout(() => shortcut.handOver(), HAND_OVER_AFTER_MS);
  });
  const shortcut = new Shortcut(plain, {
    answer(json) {
      clearTimeout(timer);
      settle(json);
    },
    handOver(message) {
      clearTimeout(timer);
      const response = bySdk(message);
      const abandon = () => shortcut.cancel();
      response.then(({ ok }) => ok || abandon(), abandon);
      settle(response);
    },
  });
  shortcut.start(visit, client, caller);
  return {
    answer,
    cancel() {
      if (!shortcut.isOpen) return;
      clearTimeout(timer);
      shortcut.cancel();
      settle(new Response('', { headers: { 'content-type': 'text/event-stream' } }));
    },
  };
}
