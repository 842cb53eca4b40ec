import type { Writable } from 'node:stream';
import type { JSONRPCMessage } from '@modelcontextprotocol/server';
import { MAX_UNREAD_CHARS } from '../limits.js';
import type { Rejection } from './decode.js';

/** Writes the messages of one turn of the event loop together, and keeps track of what the client has yet to read. */
export class Outbox {
  #batch = '';
  #unread = 0;
  /** Notifications that came while the client was behind, each kept once. */
  readonly #held = new Set<string>();

  constructor(
    private readonly stdout: Writable,
    private readonly onWritten: () => void,
  ) {}

  get isFull(): boolean {
    return this.#unread > MAX_UNREAD_CHARS;
  }

  get isEmpty(): boolean {
    return this.#unread === 0;
  }

  add(message: JSONRPCMessage | Rejection): void {
    const line = `${JSON.stringify(message)}\n`;
    if ('id' in message || !('method' in message) || !this.isFull) this.addLine(line);
    // Progress would be out of date by the time that it was read.
    else if (message.method !== 'notifications/progress') this.#held.add(line);
  }

  readonly flush = (): void => {
    const batch = this.#batch;
    if (!batch) return;
    this.#batch = '';
    const { length } = batch;
    this.stdout.write(batch, () => this.#written(length));
  };

  addLine(line: string): void {
    if (!this.#batch) process.nextTick(this.flush);
    this.#batch += line;
    this.#unread += line.length;
  }

  #written(length: number): void {
    this.#unread -= length;
    if (this.#held.size > 0 && !this.isFull) {
      for (const line of this.#held) this.addLine(line);
      this.#held.clear();
    }
    this.onWritten();
  }
}
