import type { Server } from 'node:http';
import { Server as NetServer, type Socket } from 'node:net';
import type { Exchange } from './exchange.js';
import { InFlight } from './in-flight.js';
import { nextTurn } from './next-turn.js';

const GRACE_MS = 1000;

/** Follows a server's traffic, so that it can stop without dropping a call that is on its way in or out. */
export class Drain {
  /** Connections that have yet to bring their first request. */
  readonly #arriving = new InFlight(Infinity);
  /** Requests that have begun, and have no response yet. */
  readonly #routing = new InFlight(Infinity);
  readonly #leaving = new InFlight(Infinity);
  readonly #firstRequests = new WeakMap<Socket, () => void>();
  #quietTurns = 0;

  constructor(private readonly server: Server) {
    server.on('connection', (socket) => {
      this.#quietTurns = 0;
      const used = new Promise<void>((resolve) => this.#firstRequests.set(socket.once('close', resolve), resolve));
      this.#arriving.hold(1, used);
    });
  }

  follow({ incoming, closed }: Exchange, routed: Promise<unknown>): void {
    this.#routing.hold(1, routed);
    this.#leaving.hold(1, closed);
    this.#firstRequests.get(incoming.socket)?.();
  }

  /** Closes the port, and waits for what has come in to end. Returns how many `calls` outlast `deadlineMs`. */
  async finish(calls: InFlight, deadlineMs: number): Promise<number> {
    const deadline = Date.now() + deadlineMs;
    const timeLeft = () => Math.max(0, deadline - Date.now());
    await this.#stopListening();
    await this.#arriving.ended(Math.min(GRACE_MS, timeLeft()));
    await this.#routing.ended(timeLeft());
    return calls.ended(timeLeft());
  }

  async #stopListening(): Promise<void> {
    // Closing a port resets the connections that wait to be accepted, so those are taken first.
    const deadline = Date.now() + GRACE_MS;
    this.#quietTurns = 0;
    while (this.#quietTurns++ < 2 && Date.now() < deadline) await nextTurn();
    // HTTP's own `close` also drops kept-alive connections, along with any request that is on its way over one.
    NetServer.prototype.close.call(this.server);
  }

  /** Waits for the last responses to go out, and closes every connection. */
  async hangUp(): Promise<void> {
    await this.#leaving.ended(GRACE_MS);
    this.server.close().closeAllConnections();
  }
}
