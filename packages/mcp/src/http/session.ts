import {
  INTERNAL_ERROR,
  INVALID_REQUEST,
  type JSONRPCMessage,
  type RequestId,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import { ChurnMap } from '@tenon/core/internal';
import type { Visit } from '../serving/visit.js';
import type { PlainRequest } from '../shortcut/plain-request.js';
import { authInfoFor } from './auth.js';
import { Underway } from './by-shortcut.js';
import type { Accepted, Answer } from './endpoint.js';
import { messagesIn, requestsIn } from './messages.js';
import { refusal } from './refusal.js';

/** A request that has no answer yet. */
class Running {
  end!: () => void;
  readonly ended = new Promise<void>((resolve) => {
    this.end = resolve;
  });
  /** Set until the SDK is given the request. */
  underway: Underway | undefined;
  /** From then on: settles once the SDK has taken it in. */
  taken: Promise<unknown> | undefined;

  constructor(
    readonly isBatched: boolean,
    readonly closed: Promise<void>,
  ) {}
}

/** A 2025 client's session: the SDK's transport, which also knows what is running, and closes itself when idle. */
export class Session extends WebStandardStreamableHTTPServerTransport {
  readonly #running = new ChurnMap<RequestId, Running>();
  readonly #expiry: NodeJS.Timeout;
  #uses = 0;
  /** `Infinity` while a request is running or a stream is open. */
  idleSince = Infinity;

  constructor(
    readonly id: string,
    private readonly visit: Visit,
    readonly caller: string | undefined,
    idleMs: number,
    private readonly forget: () => void,
  ) {
    super({ sessionIdGenerator: () => id });
    this.#expiry = setTimeout(() => this.#uses === 0 && void this.close(), idleMs).unref();
  }

  async serve(accepted: Accepted, plain?: PlainRequest): Promise<Answer> {
    const { body, closed } = accepted;
    const ids = requestsIn(body).map(({ id }) => id);
    if (new Set(ids).size < ids.length || ids.some((id) => this.#running.has(id))) {
      return refusal(400, 'A request with that id is still running. Give each its own.', { code: INVALID_REQUEST });
    }
    const requests = ids.map((id) => {
      const running = new Running(ids.length > 1, closed);
      this.#running.set(id, running);
      return running;
    });
    // In this era a call runs on when its client hangs up.
    const ended = requests.reduce((before, { ended }) => before.then(() => ended), closed);
    accepted.holdUntil(ended);
    this.#uses++;
    this.idleSince = Infinity;
    void ended.then(() => {
      if (--this.#uses > 0) return;
      this.idleSince = performance.now();
      this.#expiry.refresh();
    });

    const bySdk = async (parsedBody: unknown) => {
      const taken = this.handleRequest(accepted.request, { parsedBody, authInfo: authInfoFor(this.caller) });
      for (const running of requests) Object.assign(running, { underway: undefined, taken });
      const response = await taken;
      if (!response.ok) for (const id of ids) this.#end(id);
      else for (const message of messagesIn(body)) await this.#endIfCancelled(message);
      return response;
    };
    const { client } = this.visit;
    const [running] = requests;
    if (!plain || !client || !running) return bySdk(body);
    const underway = new Underway(plain, bySdk);
    running.underway = underway;
    underway.start(this.visit, client, accepted.caller);
    const answer = await underway.response;
    if (typeof answer === 'string') this.#end(plain.message.id);
    return answer;
  }

  override async send(message: JSONRPCMessage, options?: { relatedRequestId?: RequestId }): Promise<void> {
    if (!('method' in message) && message.id !== undefined) this.#end(message.id);
    if ('method' in message && 'id' in message) this.#failOnHangUp(message.id, options?.relatedRequestId);
    await super.send(message, options);
  }

  override async close(): Promise<void> {
    clearTimeout(this.#expiry);
    this.forget();
    for (const id of this.#running.keys()) this.#end(id);
    await super.close();
  }

  /** Streams cannot be resumed, so nobody is left to answer. The SDK ignores this if the answer has come. */
  #failOnHangUp(question: RequestId, call: RequestId | undefined): void {
    const error = { code: INTERNAL_ERROR, message: 'The client hung up.' };
    if (call === undefined) return;
    void this.#running.get(call)?.closed.then(() => this.onmessage?.({ jsonrpc: '2.0', id: question, error }));
  }

  #end(id: RequestId): void {
    const running = this.#running.get(id);
    running?.underway?.cancel();
    running?.end();
    this.#running.delete(id);
  }

  /** A cancelled request is never answered, and the SDK keeps its stream open until it is. */
  async #endIfCancelled(message: JSONRPCMessage): Promise<void> {
    if (!('method' in message) || message.method !== 'notifications/cancelled') return;
    const id = message.params?.requestId as RequestId;
    const running = this.#running.get(id);
    if (!running || running.underway) return this.#end(id);
    // The cancellation may have reached the SDK ahead of the request, so it is told again.
    await running.taken;
    if (this.#running.get(id) !== running) return;
    this.onmessage?.(message);
    // With its stream closed first, the answer goes nowhere. A batch's stream must stay for the other answers.
    if (!running.isBatched) this.closeSSEStream(id);
    await this.send({ jsonrpc: '2.0', id, error: { code: INTERNAL_ERROR, message: 'Cancelled.' } });
  }
}
