import type { Host } from '@tenon/core';
import type { CallOrigin, Message, Reply } from '@tenon/sdk';
import type { AgentOptions, SendOptions } from './api.js';
import { History } from './history.js';
import type { Transcript, TranscriptStore } from './transcripts/store.js';
import { emptyReply } from './turn/replies.js';
import { runTurn } from './turn/run-turn.js';
import { TurnQueue } from './turn-queue.js';

export interface AgentParts {
  host: Host;
  options: AgentOptions;
  store: TranscriptStore;
}

interface Opening extends Pick<CallOrigin, 'client' | 'caller'> {
  id: string;
  mustExist: boolean;
  channel?: string;
  conversation?: string;
}

/** An open session. No other process can write its transcript until it is closed. */
export class Session {
  readonly #turns: TurnQueue;
  #closed: Promise<void> | undefined;

  static async open(parts: AgentParts, opening: Opening): Promise<Session> {
    const { host, store } = parts;
    const { id, mustExist, client, caller, channel, conversation } = opening;
    const about = { id, project: host.project?.path, channel, conversation: host.mask(conversation) };
    const transcript = await store.open(about, mustExist);
    const history = new History(transcript, host);
    try {
      history.answerInterrupted();
    } catch (error) {
      await transcript.close();
      throw error;
    }
    const hooks = host.startSession(id, { via: 'agent', ...(client && { client }), ...(caller && { caller }) });
    await hooks.started;
    return new Session(parts, opening, transcript, history, hooks.end);
  }

  private constructor(
    private readonly parts: AgentParts,
    private readonly opening: Opening,
    private readonly transcript: Transcript,
    private readonly history: History,
    private readonly runEndHooks: () => Promise<void>,
  ) {
    this.#turns = new TurnQueue(opening.id);
  }

  async send(input: SendOptions | undefined, caller: string | undefined): Promise<Reply> {
    const { id: sessionId, client, channel } = this.opening;
    if (this.#closed) return emptyReply(sessionId, { outcome: 'failed', reason: 'The session is closed. Resume it.' });
    const setting = { ...this.parts, history: this.history, sessionId, client, caller, channel };
    return this.#turns.add([input?.signal], (signal) => runTurn(setting, { ...input, signal }));
  }

  abort(): boolean {
    return this.#turns.abort();
  }

  messages(): Message[] {
    return this.history.copy();
  }

  isStale(): boolean {
    return this.transcript.isStale();
  }

  close(): Promise<void> {
    this.#closed ??= this.#turns.after(async () => {
      await this.runEndHooks();
      await this.transcript.close();
    });
    this.abort();
    return this.#closed;
  }
}
