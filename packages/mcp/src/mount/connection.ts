import { AsyncLocalStorage } from 'node:async_hooks';
import { type Client, type ElicitRequestFormParams, SseError, type Transport } from '@modelcontextprotocol/client';
import type { MountOptions, ServerSettings } from '@tenon/core';
import { describeThrown } from '@tenon/core/internal';
import { type Approach, clientFor, transportFor } from './connect.js';
import type { Exchange } from './exchange.js';
import { HttpTransport } from './http-transport.js';
import { type Lists, listAll } from './lists.js';

// A server that announces a change each time that it is listed must not be listed for ever.
const MAX_RELISTINGS = 3;

/** One run of a server's process, or one session with it. */
export class Connection {
  readonly client: Client;
  readonly transport: Transport;
  /** It takes no new requests, and closes when the last has ended. */
  isRetired = false;
  readonly #exchanges = new Set<Exchange>();
  readonly #sender = new AsyncLocalStorage<Exchange>();
  #listing: Promise<void> | undefined;
  #isStale = false;
  #closing: Promise<void> | undefined;

  constructor(
    private readonly server: ServerSettings,
    approach: Approach,
    private readonly options: MountOptions,
    private readonly listed: (lists: Lists) => void,
    private readonly closed: () => void,
  ) {
    this.transport = transportFor(server, approach, options);
    this.client = clientFor(approach, () => {
      this.#list().catch((error) => {
        if (!this.isRetired) options.logger.warn(`Its new lists could not be read: ${describeThrown(error)}`);
      });
    });
    this.client.onclose = () => void this.close();
    this.client.onerror = (error) => error instanceof SseError && void this.close();
    this.client.setRequestHandler('elicitation/create', ({ params }, { mcpReq }) =>
      this.#asker().ask(params as ElicitRequestFormParams, mcpReq.signal),
    );
  }

  async open(): Promise<void> {
    await this.client.connect(this.transport, { timeout: this.options.startTimeoutMs });
    // Without that stream, changes would go unseen.
    void this.client.autoOpenedSubscription?.closed.then(() => this.retire());
    await this.#list();
  }

  /** Runs `send`, giving the questions that the server asks meanwhile to `exchange`. */
  async carry<T>(exchange: Exchange, send: () => Promise<T>): Promise<T> {
    this.#exchanges.add(exchange);
    try {
      // Over HTTP, a question arrives on the stream of the request that it belongs to.
      const isTraceable = this.transport instanceof HttpTransport && this.client.getProtocolEra() === 'legacy';
      return await (isTraceable ? this.#sender.run(exchange, send) : send());
    } finally {
      this.#exchanges.delete(exchange);
      if (this.isRetired) this.retire();
    }
  }

  retire(): void {
    this.isRetired = true;
    if (this.#exchanges.size === 0) void this.close();
  }

  close(): Promise<void> {
    this.isRetired = true;
    // Deferred, since closing the transport calls back here.
    this.#closing ??= Promise.resolve()
      .then(() => this.transport.close())
      .finally(() => {
        this.#sender.disable();
        this.closed();
      });
    return this.#closing;
  }

  // Before 2026, a question on stdio does not say which request it is for. It must never reach the wrong person.
  #asker(): Exchange {
    const sender = this.#sender.getStore();
    if (sender) return sender;
    const all = [...this.#exchanges];
    const idle = all.filter((exchange) => !exchange.isAsking);
    const [latest, ...others] = (idle.length > 0 ? idle : all).reverse();
    if (!latest) throw new Error('No call is running, so there is nobody to ask.');
    if (others.every(({ sessionId }) => sessionId !== undefined && sessionId === latest.sessionId)) return latest;
    throw new Error('Several clients have calls running, so it is not known whom to ask. Try again.');
  }

  #list(): Promise<void> {
    this.#isStale = true;
    this.#listing ??= this.#listUntilCurrent().finally(() => {
      this.#listing = undefined;
    });
    return this.#listing;
  }

  async #listUntilCurrent(): Promise<void> {
    for (let round = 0; this.#isStale && round <= MAX_RELISTINGS; round++) {
      this.#isStale = false;
      this.listed(await listAll(this.client, this.server.name, this.options.startTimeoutMs));
    }
  }
}
