import { describeThrown } from '@tenon/core/internal';
import type { RequestContext } from '@tenon/sdk';
import { Exchange, isSuspended } from './exchange.js';
import { type Request, send } from './send.js';
import type { Upstream } from './upstream.js';

const HOLD_MS = 10 * 60_000;
const MAX_HELD = 1000;
// In the store, so that a run that starts again after a reload, or in another process, is known too.
const SUSPENDED = 'suspended-calls';

/** Passes calls on to a server, once each, however many runs they take. */
export class Relay {
  readonly #held = new Map<string, { exchange: Exchange; expiry: NodeJS.Timeout }>();
  readonly #noting = new Set<Promise<unknown>>();

  constructor(private readonly upstream: Upstream) {}

  async forward<T>(ctx: RequestContext, request: Request<T>): Promise<T> {
    const exchange = (this.#release(ctx.callId) as Exchange<T> | undefined) ?? (await this.#begin(ctx, request));
    const holdIfSuspended = () => isSuspended(ctx) && this.#hold(ctx, exchange);
    ctx.signal.addEventListener('abort', holdIfSuspended);
    return exchange.attend(ctx).finally(() => ctx.signal.removeEventListener('abort', holdIfSuspended));
  }

  /** Cancels the requests that are waiting for the person. */
  async close(): Promise<void> {
    for (const callId of this.#held.keys()) this.#expire(callId);
    await Promise.all(this.#noting);
  }

  async #begin<T>(ctx: RequestContext, request: Request<T>): Promise<Exchange<T>> {
    await Promise.all(this.#noting);
    if ((await ctx.store.get<string[]>(SUSPENDED))?.includes(ctx.callId)) {
      throw new Error('This call is no longer waiting for an answer. It may have run, and was not repeated.');
    }
    ctx.signal.throwIfAborted();
    return new Exchange<T>(ctx, (exchange) => send(this.upstream, exchange, request));
  }

  #hold({ callId, store, logger }: RequestContext, exchange: Exchange): void {
    const [oldest] = this.#held.keys();
    if (oldest !== undefined && this.#held.size >= MAX_HELD) this.#expire(oldest);
    const expiry = setTimeout(() => this.#expire(callId), this.upstream.settings.timeoutMs ?? HOLD_MS).unref();
    this.#held.set(callId, { exchange, expiry });

    const noting = store
      .update<string[]>(SUSPENDED, (ids = []) => [...new Set([...ids, callId])].slice(-MAX_HELD))
      .catch((error) => logger.warn(`A waiting call could not be recorded: ${describeThrown(error)}`))
      .finally(() => this.#noting.delete(noting));
    this.#noting.add(noting);
  }

  #release(callId: string): Exchange | undefined {
    const held = this.#held.get(callId);
    clearTimeout(held?.expiry);
    this.#held.delete(callId);
    return held?.exchange;
  }

  #expire(callId: string): void {
    this.#release(callId)?.cancel(new Error('The person did not answer in time.'));
  }
}
