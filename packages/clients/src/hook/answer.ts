import type { Host, Secrets } from '@tenon/core';
import { describeThrown } from '@tenon/core/internal';
import type { CallReport } from '@tenon/sdk';
import type { Reply } from '../protocol.js';
import { afterTool } from './after-tool.js';
import { beforeTool } from './before-tool.js';
import { type HookEvent, promptOf, settingOf } from './event.js';
import { refusalOf } from './refusal.js';
import { whatIsOff } from './what-is-off.js';

export interface AnswerOptions {
  /** Where approvals are kept. Without it, an `ask` that the client cannot put to the person is a plain deny. */
  home?: string;
  /** The host's. While it is empty, a tool's output need not be searched. */
  secrets?: Secrets;
  signal?: AbortSignal;
  /** @internal Set when other processes are answering the same event, perhaps with other plugins. */
  turn?: Turn;
}

/** Digests of an event, and of the plugins that judge it here. */
export interface Turn {
  event: string;
  chain: string;
}

export interface Answer {
  reply?: Reply;
  /** Why the event is refused, when no reply can say so. A command prints it on stderr, and exits with 2. */
  failure?: string;
  /** The final verdict on each part of a tool call, for `host.announce` once the client has its answer. */
  reports?: CallReport[];
}

/** Runs the host's hooks for one of a client's events. It never rejects: a failure is a refusal. */
export async function answerEvent(host: Host, event: HookEvent, options: AnswerOptions = {}): Promise<Answer> {
  try {
    return await decide(host, event, options);
  } catch (error) {
    return refusalOf(event, host.mask(describeThrown(error)));
  }
}

async function decide(host: Host, event: HookEvent, options: AnswerOptions): Promise<Answer> {
  const { client, kind } = event;
  if (kind === 'before') return beforeTool(host, event, options);
  if (kind === 'after' || kind === 'failure') return afterTool(host, event, options);
  if (kind === 'message') return { reply: await onMessage(host, event, options) };
  if (kind !== 'other') {
    const { sessionId = '', via } = settingOf(event);
    await host.announceSession(kind === 'sessionStart' ? 'start' : 'end', sessionId, { via, client: client.name });
  }
  const notice = kind === 'sessionStart' && whatIsOff(host);
  return { reply: (notice && client.notify?.(notice)) || client.pass.other };
}

async function onMessage(host: Host, event: HookEvent, { signal }: AnswerOptions): Promise<Reply> {
  const { client } = event;
  const prompt = promptOf(event);
  const judged = await host.judgeMessage(prompt, { ...settingOf(event), signal });
  if (judged.reason !== undefined) return client.blockMessage(judged.reason);
  if (judged.message === prompt) return client.pass.message;
  return client.blockMessage(`A Tenon plugin would change this message, which ${client.title} cannot do. Reword it.`);
}
