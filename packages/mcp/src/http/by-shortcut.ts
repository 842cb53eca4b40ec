import type { IncomingHttpHeaders } from 'node:http';
import { type Client, FIRST_STATELESS_VERSION } from '../identity.js';
import type { Visit } from '../serving/visit.js';
import { isAboutTools, type PlainRequest, plainRequest, SESSION_VERSIONS } from '../shortcut/plain-request.js';
import { type Exits, Shortcut } from '../shortcut/shortcut.js';
import type { Answer } from './endpoint.js';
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

/** A request on the shortcut. */
export class Underway implements Exits {
  readonly response: Promise<Answer>;
  readonly #shortcut: Shortcut;
  #resolve!: (answer: Answer | Promise<Answer>) => void;
  #timer: NodeJS.Timeout | undefined;

  constructor(
    plain: PlainRequest,
    private readonly bySdk: (body: unknown) => Promise<Response>,
  ) {
    this.response = new Promise((resolve) => {
      this.#resolve = resolve;
    });
    this.#shortcut = new Shortcut(plain, this);
  }

  start(visit: Visit, client: Client, caller: string | undefined): void {
    const shortcut = this.#shortcut;
    // Most have ended by then, and need no timer.
    void nextTurn().then(() => {
      if (shortcut.isOpen) this.#timer = setTimeout(() => shortcut.handOver(), HAND_OVER_AFTER_MS);
    });
    shortcut.start(visit, client, caller);
  }

  answer(answer: Answer | Promise<Answer>): void {
    clearTimeout(this.#timer);
    this.#resolve(answer);
  }

  handOver(message: PlainRequest['message']): void {
    const response = this.bySdk(message);
    const abandon = () => this.#shortcut.cancel();
    response.then(({ ok }) => ok || abandon(), abandon);
    this.answer(response);
  }

  /** Cancels the call, and ends the response with no answer, unless the SDK has it by now. */
  cancel(): void {
    if (!this.#shortcut.isOpen) return;
    this.#shortcut.cancel();
    this.answer(new Response('', { headers: { 'content-type': 'text/event-stream' } }));
  }
}
