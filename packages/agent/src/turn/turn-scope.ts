import type { CallOptions } from '@tenon/core';
import type { Message, ModelEvent, TurnEvent, Usage } from '@tenon/sdk';
import type { SendOptions } from '../api.js';
import type { History } from '../history.js';
import type { AgentParts } from '../session.js';
import { questionsFor } from './questions.js';
import { type Ending, failure } from './replies.js';

export interface TurnSetting extends AgentParts {
  history: History;
  sessionId: string;
  client: string | undefined;
  caller: string | undefined;
  /** The channel that the message came by. */
  channel: string | undefined;
}

/** What the parts of one turn share. */
export class TurnScope {
  readonly #controller = new AbortController();
  /** Fires when the turn ends, however it does. */
  readonly signal: AbortSignal = this.#controller.signal;
  /** For every hook, tool and block that the turn uses. */
  readonly callOptions: CallOptions;
  readonly usage: Usage = { inputTokens: 0, outputTokens: 0 };
  /** The last thing that the agent said. */
  text = '';
  ending: Ending | undefined;

  constructor(
    readonly setting: TurnSetting,
    private readonly input: SendOptions,
  ) {
    const { signal } = this;
    const { sessionId, client, caller } = setting;
    this.callOptions = { via: 'agent', client, caller, sessionId, signal, ...questionsFor(setting, input, signal) };
  }

  /** Ends the turn now, whatever the mode makes of the error that this returns. The first ending stands. */
  end(ending?: Ending): unknown {
    if (!this.signal.aborted) {
      this.ending = ending ?? this.ending;
      this.#controller.abort(new DOMException(ending?.reason ?? 'The turn has ended.', 'AbortError'));
    }
    return this.signal.reason;
  }

  /** Adds to the history. A turn that cannot be recorded goes no further. */
  record<Added extends Message>(message: Added, caller?: string): Added {
    try {
      return this.setting.history.add(message, caller);
    } catch (error) {
      throw this.#unrecorded(error);
    }
  }

  /** Waits until all that is recorded is on the disk. */
  sync(): Promise<void> {
    return this.setting.history.sync().catch((error) => Promise.reject(this.#unrecorded(error)));
  }

  #unrecorded(error: unknown): unknown {
    this.ending = failure(error, this.setting.host);
    return this.end(this.ending);
  }

  show(event: TurnEvent): void {
    const { onEvent } = this.input;
    if (!onEvent) return;
    const { host } = this.setting;
    const deliver = async () => onEvent(host.mask(event));
    deliver().catch((error) => host.logger.error(`The turn's listener failed for ${event.type}:`, error));
  }

  /** The same events, with their tokens added to the turn's. */
  async *metered(events: AsyncIterable<ModelEvent>): AsyncGenerator<ModelEvent> {
    for await (const event of events) {
      if (event.type === 'finish' && event.usage) {
        this.usage.inputTokens += event.usage.inputTokens;
        this.usage.outputTokens += event.usage.outputTokens;
      }
      yield event;
    }
  }
}
