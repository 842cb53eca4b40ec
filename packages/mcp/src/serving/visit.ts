import type { Host, Session } from '@tenon/core';
import type { Client } from '../identity.js';

export const newSessionId = () => `mcp-${Date.now().toString(36)}${Math.random().toString(36).slice(2, 10)}`;

/** One client's stay at a host, which may still be starting. With no `sessionId`, no session hook runs. */
export class Visit {
  /** The client, if it has introduced itself with `initialize`. */
  client: Client | undefined;
  #ready: Promise<Host> | undefined;
  #session: Promise<Session> | undefined;

  constructor(
    readonly starting: Host | Promise<Host>,
    readonly sessionId: string | undefined,
    private readonly hasHooks = sessionId !== undefined,
  ) {}

  open(client: string | undefined, caller: string | undefined): void {
    const { sessionId } = this;
    if (this.#session || !this.hasHooks || sessionId === undefined) return;
    const origin = { via: 'mcp', ...(client && { client }), ...(caller && { caller }) } as const;
    this.#session = Promise.resolve(this.starting).then((host) => host.startSession(sessionId, origin));
    // A host that fails to start is reported by each request.
    this.#session.catch(() => {});
  }

  /** The host, once each `onSessionStart` has run. */
  whenReady(): Promise<Host> {
    return this.#ready ?? this.#awaitStart();
  }

  async #awaitStart(): Promise<Host> {
    const host = await this.starting;
    await (await this.#session)?.started;
    this.#ready = Promise.resolve(host);
    return host;
  }

  end(): void {
    this.#session?.then((session) => session.end()).catch(() => {});
  }
}
