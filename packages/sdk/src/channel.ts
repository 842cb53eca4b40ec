import type { Block, BlockContext } from './block.js';
import type { Recording } from './transcriber.js';
import type { Approval, Reply, TurnEvent } from './turn-events.js';

/** A message from outside: text, audio, or both. */
export interface Incoming {
  /** The channel's own name for the thread. Each has one session, which outlasts a restart. */
  conversation: string;
  /** Who wrote it, as the channel vouches. Guards see it as `sender`, and as each call's `origin.caller`. */
  sender: string;
  message?: string;
  audio?: Recording;
  signal?: AbortSignal;
  onEvent?(event: TurnEvent): void;
  /** Only `true` approves. Without it, a guard's `ask` is a deny. */
  onAsk?(approval: Approval): boolean | Promise<boolean>;
}

/** The agent, as a channel sees it. */
export interface Gateway {
  /** Runs a turn, after those that the conversation already has waiting. It never rejects. */
  send(incoming: Incoming): Promise<Reply>;
  /** Aborts the conversation's turn and those that wait. Says whether there was any. */
  abort(conversation: string): boolean;
}

export interface Channel extends Block {
  /** Settles once it is listening, with its address if it has one. It stops when `ctx.signal` fires. */
  // biome-ignore lint/suspicious/noConfusingVoidType: a channel with no address need not return
  start(gateway: Gateway, ctx: BlockContext): string | void | Promise<string | void>;
}

/**
 * Defines a way for messages to reach the agent. `tenon gateway` starts it.
 *
 * @example
 * const chat = defineChannel({
 *   name: 'team-chat',
 *   description: 'Answers in the team chat.',
 *   start(gateway, ctx) {
 *     onPost(ctx.signal, async ({ thread, user, text }) => {
 *       const reply = await gateway.send({ conversation: thread, sender: user, message: text });
 *       await post(thread, reply.reason ?? reply.text);
 *     });
 *   },
 * });
 */
export function defineChannel(channel: Channel): Channel {
  return channel;
}
