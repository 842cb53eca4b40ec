import type { MountOptions, ServerSettings } from '@tenon/core';
import { unlessAborted } from '@tenon/core/internal';
import { type Approach, causeOf, firstApproach, LEGACY, secondApproach } from './connect.js';
import { Connection } from './connection.js';
import type { Lists } from './lists.js';

/** A server, which is started whenever it is needed and is not running. */
export class Upstream {
  readonly #connections = new Set<Connection>();
  #current: Connection | undefined;
  #starting: Promise<Connection> | undefined;
  #stops = new AbortController();
  #approach: Approach;

  constructor(
    readonly settings: ServerSettings,
    private readonly options: MountOptions,
    private readonly listed: (lists: Lists) => void,
  ) {
    this.#approach = firstApproach(settings, options);
  }

  /** Rejects, saying why, if the server cannot be started. */
  async connection(): Promise<Connection> {
    if (this.#current && !this.#current.isRetired) return this.#current;
    this.#starting ??= this.#start().finally(() => {
      this.#starting = undefined;
    });
    return this.#starting;
  }

  async stop(): Promise<void> {
    this.#stops.abort(new Error('it was stopped'));
    this.#stops = new AbortController();
    await Promise.allSettled([this.#starting, ...[...this.#connections].map((connection) => connection.close())]);
  }

  async #start(): Promise<Connection> {
    const { settings, options } = this;
    const limit = new AbortController();
    const late = new Error(`it did not answer within ${options.startTimeoutMs} ms (see "startTimeoutMs")`);
    const timer = setTimeout(() => limit.abort(late), options.startTimeoutMs);
    const signal = AbortSignal.any([limit.signal, options.signal, this.#stops.signal]);
    let last: Connection | undefined;

    const attempt = async (approach: Approach) => {
      signal.throwIfAborted();
      const connection = new Connection(settings, approach, options, this.listed, () =>
        this.#connections.delete(connection),
      );
      this.#connections.add(connection);
      last = connection;
      try {
        await unlessAborted(connection.open(), signal);
      } catch (error) {
        await connection.close();
        throw error;
      }
      // An older program need not be asked again, which can take it a while to ignore.
      this.#approach = 'command' in settings && connection.client.getProtocolEra() === 'legacy' ? LEGACY : approach;
      return connection;
    };

    try {
      const connection: Connection = await attempt(this.#approach).catch((error) => {
        const approach = secondApproach(settings, error);
        if (!approach) throw error;
        // An address that is no SSE endpoint either is best explained by the first refusal.
        return attempt(approach).catch((second) => Promise.reject(approach.sse ? error : second));
      });
      this.#current = connection;
      return connection;
    } catch (error) {
      throw new Error(`The server ${settings.name} could not start: ${causeOf(error, last?.transport)}`);
    } finally {
      clearTimeout(timer);
    }
  }
}
