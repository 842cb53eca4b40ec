import type { HttpBindings } from '@hono/node-server';
import type { BlockContext, Gateway, Incoming, TurnOutcome } from '@tenon/sdk';
import { Hono } from 'hono';
import { checkAccess } from './access.js';
import { Arrivals } from './arrivals.js';
import { Asks } from './asks.js';
import { conversationOf, type Exchange, readAnswer, readMessage } from './body.js';
import { eventStream, wantsStream } from './event-stream.js';
import { Refusal } from './refusal.js';
import type { WebhookSettings } from './settings.js';

const STATUSES = { done: 200, 'step-limit': 200, denied: 403, aborted: 409, failed: 502 } as const satisfies Record<
  TurnOutcome,
  number
>;

export function routes(gateway: Gateway, settings: WebhookSettings, ctx: BlockContext) {
  const arrivals = new Arrivals();
  const asks = new Asks();
  const pending = new Set<AbortController>();
  ctx.signal.addEventListener('abort', () => {
    for (const turn of pending) turn.abort();
  });

  async function takeMessage(c: Exchange): Promise<Response> {
    const conversation = conversationOf(c);
    if (pending.size >= settings.maxPending) {
      const message = `${pending.size} messages are pending already. Try again soon, or raise the webhook's "maxPending".`;
      throw new Refusal('too_many', message, { 'Retry-After': '1' });
    }
    const turn = new AbortController();
    pending.add(turn);
    if (ctx.signal.aborted) turn.abort();
    // A caller that hangs up has no use for the turn.
    c.env.outgoing.once('close', () => {
      pending.delete(turn);
      turn.abort();
    });
    const message = await arrivals.inOrder(conversation, readMessage(c, settings));
    const incoming = { conversation, ...message, signal: turn.signal };

    if (!wantsStream(c)) {
      const reply = await gateway.send(incoming);
      return c.json(reply, STATUSES[reply.outcome]);
    }
    return eventStream(c, async (announce) => {
      const onAsk: Incoming['onAsk'] = (approval) => asks.put(conversation, approval, settings.askTimeoutMs, announce);
      announce({ type: 'reply', ...(await gateway.send({ ...incoming, onEvent: announce, onAsk })) });
    });
  }

  async function takeAnswer(c: Exchange): Promise<Response> {
    const approved = await readAnswer(c, settings);
    if (asks.answer(conversationOf(c), c.req.param('id') ?? '', approved)) return c.json({ approved });
    throw new Refusal('not_found', 'This conversation has no such ask. It may have been answered, or have expired.');
  }

  const handlers = {
    '/conversations/:conversation/messages': takeMessage,
    '/conversations/:conversation/asks/:id': takeAnswer,
    '/conversations/:conversation/abort': async (c: Exchange) => c.json({ aborted: gateway.abort(conversationOf(c)) }),
  };

  const app = new Hono<{ Bindings: HttpBindings }>().use((c, next) => {
    checkAccess(c.req.raw.headers, settings);
    return next();
  });
  for (const [path, handler] of Object.entries(handlers)) {
    app.post(path, handler);
    app.all(path, () => new Refusal('method_not_allowed', 'Use POST.', { Allow: 'POST' }).toResponse());
  }
  return app
    .notFound(() => new Refusal('not_found', `The paths are: ${Object.keys(handlers).join(', ')}.`).toResponse())
    .onError((error, c) => {
      if (error instanceof Refusal) return error.toResponse();
      // An upload that is broken off is no fault of the server's.
      if ((error as NodeJS.ErrnoException).code !== 'ECONNRESET') ctx.logger.error(`${c.req.path}: ${error.message}`);
      return new Refusal('internal', "The request failed. The cause is in the gateway's log.").toResponse();
    });
}
