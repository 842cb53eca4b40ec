import { createHash } from 'node:crypto';
import type { Gateway, Incoming, Reply } from '@tenon/sdk';
import { type AgentParts, Session } from '../session.js';
import { ABORTED, emptyReply, failure } from '../turn/replies.js';
import { TurnQueue } from '../turn-queue.js';

const MAX_TURNS_PER_CONVERSATION = 32;
const MAX_OPEN_CONVERSATIONS = 256;
const MAX_NAME_LENGTH = 512;

interface Conversation {
  turns: TurnQueue;
  session?: Session;
  idleTimer?: NodeJS.Timeout;
}

const isName = (value: unknown) => typeof value === 'string' && value.length > 0 && value.length <= MAX_NAME_LENGTH;

/** A session for each conversation of each channel, open while it is in use. */
export class Conversations {
  /** By session id, the least recently used first. */
  readonly #open = new Map<string, Conversation>();
  readonly #closing = new Map<string, Promise<unknown>>();

  constructor(
    private readonly parts: AgentParts,
    private readonly idleMs: number,
  ) {}

  /** Once `stopped` fires, the channel's turns are aborted, and it can start no more. */
  gatewayFor(channel: string, stopped: AbortSignal): Gateway {
    return {
      send: (incoming) => this.#send(channel, stopped, { ...incoming }),
      abort: (conversation) => this.#open.get(this.#idOf(channel, conversation))?.turns.abort() ?? false,
    };
  }

  async close(): Promise<void> {
    for (const id of this.#open.keys()) this.#retire(id);
    await Promise.all(this.#closing.values());
  }

  async #send(channel: string, stopped: AbortSignal, incoming: Incoming): Promise<Reply> {
    const { conversation: name, sender, message, audio, onEvent, onAsk } = incoming;
    const id = this.#idOf(channel, name);
    const refuse = (reason: string) => emptyReply(id, { outcome: 'failed', reason });
    if (stopped.aborted) return emptyReply(id, ABORTED);
    if (!isName(name) || !isName(sender)) {
      return refuse(`A message needs a conversation and a sender, each of 1 to ${MAX_NAME_LENGTH} characters.`);
    }
    const conversation = this.#find(id);
    if (!conversation) return refuse(`${MAX_OPEN_CONVERSATIONS} conversations are busy. Send it again later.`);
    const { turns } = conversation;
    if (turns.size >= MAX_TURNS_PER_CONVERSATION) {
      return refuse(`This conversation already has ${turns.size} messages to answer. Send it again later.`);
    }

    clearTimeout(conversation.idleTimer);
    const closing = this.#closing.get(id);
    const reply = await turns.add([incoming.signal, stopped], async (signal) => {
      try {
        await closing;
        // Deleting a transcript is how a conversation is started afresh.
        if (conversation.session?.isStale()) {
          await conversation.session.close();
          conversation.session = undefined;
        }
        const opening = { id, mustExist: false, channel, conversation: name, client: channel, caller: sender };
        conversation.session ??= await Session.open(this.parts, opening);
        return await conversation.session.send({ message, audio, onEvent, onAsk, signal }, sender);
      } catch (error) {
        return emptyReply(id, failure(error, this.parts.host));
      }
    });
    if (turns.size === 0 && this.#open.get(id) === conversation) {
      clearTimeout(conversation.idleTimer);
      conversation.idleTimer = setTimeout(() => this.#retire(id), this.idleMs).unref();
    }
    return reply;
  }

  /** Undefined if it is new, and no other is idle to make room. */
  #find(id: string): Conversation | undefined {
    const known = this.#open.get(id);
    if (!known && this.#open.size >= MAX_OPEN_CONVERSATIONS) {
      const idle = [...this.#open].find(([, { turns }]) => turns.size === 0);
      if (!idle) return undefined;
      this.#retire(idle[0]);
    }
    const conversation = known ?? { turns: new TurnQueue(id) };
    this.#open.delete(id);
    this.#open.set(id, conversation);
    return conversation;
  }

  #retire(id: string): void {
    const conversation = this.#open.get(id);
    if (!conversation) return;
    this.#open.delete(id);
    clearTimeout(conversation.idleTimer);
    const closed: Promise<unknown> = Promise.all([
      this.#closing.get(id),
      conversation.turns.after(() => conversation.session?.close()),
    ]).then(() => this.#closing.get(id) === closed && this.#closing.delete(id));
    this.#closing.set(id, closed);
  }

  // Derived, so that no index of conversations has to be kept.
  #idOf(channel: string, conversation: string): string {
    const key = JSON.stringify([this.parts.host.project?.path, channel, String(conversation)]);
    return `channel-${createHash('sha256').update(key).digest('hex').slice(0, 32)}`;
  }
}
