import type { Context } from 'hono';
import { streamSSE } from 'hono/streaming';
import type { Announce } from './asks.js';

/** Proxies close a connection that is silent for long, as one is during a slow tool or an ask. */
const HEARTBEAT_MS = 15_000;

export const wantsStream = (c: Context): boolean => /\btext\/event-stream\b/i.test(c.req.header('accept') ?? '');

/** Answers with server-sent events: those that `work` announces, until it ends. */
export function eventStream(c: Context, work: (announce: Announce) => Promise<void>): Response {
  c.header('X-Accel-Buffering', 'no');
  return streamSSE(c, async (stream) => {
    let written: Promise<unknown> = Promise.resolve();
    const write = (text: string) => {
      written = stream.write(text);
    };
    const heartbeat = setInterval(write, HEARTBEAT_MS, ':\n\n');
    try {
      await work((event) => write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`));
    } finally {
      clearInterval(heartbeat);
    }
    await written;
  });
}
