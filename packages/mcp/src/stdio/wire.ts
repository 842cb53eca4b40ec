import type { Readable, Writable } from 'node:stream';
import type { JSONRPCMessage, JSONRPCRequest, RequestId } from '@modelcontextprotocol/server';
import { MAX_CALLS_IN_FLIGHT, SERVER_ERROR } from '../limits.js';
import { isCall, listenRefusal } from '../serving/subscriptions.js';
import type { PlainRequest } from '../shortcut/plain-request.js';
import { decode, type Rejection, rejection } from './decode.js';
import { type Line, Lines } from './lines.js';
import { Outbox } from './outbox.js';
import { Unanswered } from './unanswered.js';

// A script that pipes in its requests closes stdin at once, and still expects the answers.
// Their time runs from when the host has started.
const LAST_ANSWERS_MS = 1000;
// A burst of quick requests waits its turn. Waiting longer would hold up the cancellations and answers behind it.
const WAIT_FOR_ROOM_MS = 250;
// After this many lines their replies get a turn, so that a client that is not reading is noticed in time.
const LINES_PER_TURN = 128;

/** A line's message, or the reply that refuses it, or neither. */
export interface Incoming {
  message?: JSONRPCMessage;
  plain?: PlainRequest;
  refusal?: Rejection;
}

export interface Receiver {
  read(value: unknown): Incoming | Promise<Incoming>;
  receive(message: JSONRPCMessage, plain: PlainRequest | undefined): void;
}

/**
 * MCP's stdio framing. Unlike the SDK's, it answers a bad line and goes on, reads no faster than the client does,
 * and outlives its input until each request has its answer, or briefly.
 */
export class Wire {
  readonly #closing = Promise.withResolvers<void>();
  readonly closed: Promise<void> = this.#closing.promise;
  readonly #lines = new Lines();
  readonly #unanswered = new Unanswered();
  readonly #outbox: Outbox;
  #receiver!: Receiver;
  #inbox: Line[] = [];
  #input: 'open' | 'ended' | 'read' = 'open';
  #isReading = false;
  #isClosed = false;
  #isRefusing = false;
  #linesRead = 0;
  #wake: (() => void) | undefined;

  constructor(
    private readonly stdin: Readable,
    private readonly stdout: Writable,
    private readonly started: Promise<unknown>,
  ) {
    this.#outbox = new Outbox(stdout, () => this.#onWritten());
  }

  start(receiver: Receiver, onError: ((error: Error) => void) | undefined): void {
    this.#receiver = receiver;
    // It stays after the close, since a last write may yet fail.
    this.stdout.on('error', (error) => {
      if (!this.#isClosed) onError?.(error);
      void this.close();
    });
    this.stdin.on('data', this.#onData).on('end', this.#onEnd).on('close', this.#onEnd).on('error', this.#onEnd);
    if (this.stdin.readableEnded || this.stdin.destroyed) this.#onEnd();
  }

  /** Sends an answer that is JSON already. */
  reply(id: RequestId, json: string): void {
    if (this.#isClosed) return;
    this.#unanswered.remove(id);
    this.#outbox.addLine(`${json}\n`);
  }

  send(message: JSONRPCMessage): void {
    if (this.#isClosed) return;
    if (!('method' in message)) this.#unanswered.remove(message.id);
    this.#outbox.add(message);
  }

  async close(): Promise<void> {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#outbox.flush();
    this.stdin.off('data', this.#onData).pause();
    this.#wake?.();
    this.#closing.resolve();
  }

  readonly #onData = (chunk: Buffer | string): void => {
    this.#receive(this.#lines.take(typeof chunk === 'string' ? Buffer.from(chunk) : chunk));
  };

  readonly #onEnd = (): void => {
    if (this.#input !== 'open') return;
    this.#input = 'ended';
    const last = this.#lines.rest();
    this.#receive(last ? [last] : []);
  };

  #receive(lines: Line[]): void {
    this.#inbox = this.#inbox.concat(lines);
    if (this.#isReading) this.stdin.pause();
    else void this.#read();
  }

  async #read(): Promise<void> {
    this.#isReading = true;
    while (this.#inbox.length > 0) {
      for (const line of this.#inbox.splice(0)) {
        if (++this.#linesRead % LINES_PER_TURN === 0) await this.started.then(() => new Promise(setImmediate));
        while (this.#outbox.isFull && !this.#isClosed) await this.#nextWrite();
        const decoded = decode(line);
        const read = 'value' in decoded ? this.#receiver.read(decoded.value) : decoded;
        const { message, plain, refusal }: Incoming = read instanceof Promise ? await read : read;
        const needsRoom = message && isRequest(message) && isCall(message);
        if (needsRoom && this.#isAtLimit && !this.#isRefusing) await this.#waitForRoom();
        if (this.#isClosed) return;
        if (refusal) this.#outbox.add(refusal);
        else if (message) this.#deliver(message, plain);
      }
    }
    this.#isReading = false;
    if (this.#input === 'open') this.stdin.resume();
    else void this.#linger();
  }

  #deliver(message: JSONRPCMessage, plain: PlainRequest | undefined): void {
    const refused = isRequest(message) && listenRefusal(message);
    if (refused) {
      this.#outbox.add(refused);
      return;
    }
    if (isRequest(message) && isCall(message)) {
      this.#isRefusing = this.#isAtLimit;
      if (this.#isRefusing) {
        const why = `${MAX_CALLS_IN_FLIGHT} requests are running, which is the limit. Send this one again later.`;
        this.#outbox.add(rejection(message.id, SERVER_ERROR, why));
        return;
      }
      this.#unanswered.add(message.id);
    } else if ('method' in message && message.method === 'notifications/cancelled') {
      this.#unanswered.remove(message.params?.requestId);
    }
    this.#receiver.receive(message, plain);
  }

  get #isAtLimit(): boolean {
    return this.#unanswered.size >= MAX_CALLS_IN_FLIGHT;
  }

  async #waitForRoom(): Promise<void> {
    let isWaiting = true;
    const timer = setTimeout(() => {
      isWaiting = false;
      this.#wake?.();
    }, WAIT_FOR_ROOM_MS);
    while (isWaiting && this.#isAtLimit && !this.#isClosed) await this.#nextWrite();
    clearTimeout(timer);
  }

  #nextWrite(): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve;
    });
  }

  #onWritten(): void {
    this.#wake?.();
    this.#closeIfDone();
  }

  async #linger(): Promise<void> {
    this.#input = 'read';
    setImmediate(() => this.#closeIfDone());
    await this.started;
    const deadline = setTimeout(() => this.close(), LAST_ANSWERS_MS);
    await this.closed;
    clearTimeout(deadline);
  }

  #closeIfDone(): void {
    if (this.#input === 'read' && this.#unanswered.size === 0 && this.#outbox.isEmpty) void this.close();
  }
}

function isRequest(message: JSONRPCMessage): message is JSONRPCRequest {
  return 'method' in message && 'id' in message;
}
