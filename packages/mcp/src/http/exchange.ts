import type { IncomingMessage, ServerResponse } from 'node:http';
import { MAX_MESSAGE_BYTES } from '../limits.js';
import { parseJson } from '../parse-json.js';
import type { Answer } from './endpoint.js';
import type { HttpLimits } from './limits.js';
import { refusal } from './refusal.js';

const utf8 = new TextDecoder();

/** One request and its response, between Node's HTTP server and the web types that the MCP SDK takes. */
export class Exchange {
  /** Settles when the response has been sent, or the client has gone. */
  readonly closed: Promise<void>;
  readonly #abandoned = new AbortController();

  constructor(
    readonly incoming: IncomingMessage,
    private readonly outgoing: ServerResponse,
    private readonly limits: HttpLimits,
  ) {
    const { socket } = incoming;
    this.closed = new Promise((resolve) => {
      const close = () => {
        socket.off('close', close);
        if (!outgoing.writableEnded) this.#abandoned.abort();
        resolve();
      };
      // A pipelined response that is waiting its turn has no socket yet, and is not told when that closes.
      socket.setMaxListeners(0).once('close', close);
      outgoing.once('close', close);
    });
  }

  /** The request without its body, which `readJson` gives. */
  toRequest(url: URL): Request {
    const { method, headers } = this.incoming;
    return new Request(url, { method, headers: headers as Record<string, string>, signal: this.#abandoned.signal });
  }

  /** The parsed body, or the response that refuses it. */
  async readJson(): Promise<unknown> {
    const bytes = await this.#readBody();
    if (!bytes) return refusal(413, `The request is over the limit of ${MAX_MESSAGE_BYTES} bytes. Send less at once.`);
    const { value, error } = parseJson(utf8.decode(bytes));
    return error ? refusal(400, error.message, { code: error.code }) : value;
  }

  async send(answer: Answer, { isLast }: { isLast: boolean }): Promise<void> {
    const { outgoing, limits } = this;
    if (isLast) outgoing.setHeader('connection', 'close');
    if (typeof answer === 'string') {
      outgoing.writeHead(200, { 'content-type': 'application/json', 'content-length': Buffer.byteLength(answer) });
      return this.#end(answer);
    }
    const { status, headers, body } = answer;
    outgoing.statusCode = status;
    for (const [name, value] of headers) if (name !== 'connection') outgoing.setHeader(name, value);
    if (body) {
      const reader = body.getReader();
      void this.closed.then(() => (outgoing.writableEnded ? undefined : reader.cancel())).catch(() => {});
      if (headers.get('content-type') === 'text/event-stream') outgoing.flushHeaders();
      // The SDK's streams queue without limit, so waiting for a slow client would only move the backlog there.
      for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
        if (outgoing.writableLength > limits.unreadBytes) return void this.incoming.socket.destroy();
        outgoing.write(chunk.value);
      }
    }
    this.#end();
  }

  #end(body?: string): void {
    const { outgoing, limits } = this;
    outgoing.end(body);
    if (outgoing.writableLength > 0) outgoing.setTimeout(limits.stallMs);
  }

  /** What comes after the limit is dropped as it arrives: to hang up instead could lose the refusal. */
  #readBody(): Promise<Buffer | undefined> {
    const { incoming } = this;
    return new Promise((resolve) => {
      if (Number(incoming.headers['content-length']) > MAX_MESSAGE_BYTES) return resolve(undefined);
      const chunks: Buffer[] = [];
      let size = 0;
      incoming.on('data', (chunk: Buffer) => {
        size += chunk.length;
        if (size <= MAX_MESSAGE_BYTES) chunks.push(chunk);
        else resolve(undefined);
      });
      incoming.on('end', () => resolve(Buffer.concat(chunks.splice(0))));
      void this.closed.then(() => resolve(undefined));
    });
  }
}
