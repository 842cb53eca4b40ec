import type { Host } from '@tenon/core';
import { describeThrown } from '@tenon/core/internal';
import pTimeout from 'p-timeout';
import { HOOK_CLIENTS } from '../client-table.js';
import { noteCall } from '../last-called.js';
import type { HookClient } from '../protocol.js';
import { type Answer, type AnswerOptions, answerEvent } from './answer.js';
import { DEADLINE_SECONDS, tooLate } from './deadline.js';
import { eventOf } from './event.js';
import { refusalOf } from './refusal.js';

const NOTE_EVERY_MS = 1000;

export interface HookRoute {
  (accepted: { body: unknown }): Promise<Response>;
  refuse(why: string): Response;
}

/** `/hooks/CLIENT` for each client, as `serveHttp` takes them. Only a 2xx reply can deny, so every reply is one. */
export function hookRoutes(
  host: Host,
  options: Pick<AnswerOptions, 'home' | 'secrets'> = {},
): Record<string, HookRoute> {
  const notedAt = new Map<string, number>();

  async function answer(registered: HookClient, body: unknown): Promise<Answer> {
    const event = eventOf(registered, body);
    const { name } = event.client;
    if (options.home !== undefined && Date.now() - (notedAt.get(name) ?? 0) > NOTE_EVERY_MS) {
      notedAt.set(name, Date.now());
      noteCall(options.home, name);
    }
    return pTimeout(answerEvent(host, event, options), {
      milliseconds: DEADLINE_SECONDS * 1000,
      fallback: () => refusalOf(event, tooLate(DEADLINE_SECONDS)),
    });
  }

  const routeFor = (client: HookClient) => {
    // An event that cannot be read may be about a tool that has yet to run.
    const refuse = (why: string) => Response.json(refusalOf({ client, kind: 'before', payload: {} }, why).reply);
    const serve = async ({ body }: { body: unknown }) => {
      try {
        const { reply = {}, reports = [] } = await answer(client, body);
        for (const report of reports) host.announce(report);
        return Response.json(reply);
      } catch (error) {
        return refuse(describeThrown(error));
      }
    };
    return Object.assign(serve, { refuse });
  };
  return Object.fromEntries(HOOK_CLIENTS.map((client) => [`/hooks/${client.name}`, routeFor(client)]));
}
