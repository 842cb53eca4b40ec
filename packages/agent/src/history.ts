import type { Host } from '@tenon/core';
import { copyJson, errorResult } from '@tenon/core/internal';
import type { Message, ToolRequest } from '@tenon/sdk';
import { pairUp } from './pairing.js';
import { countTokens } from './tokens.js';
import type { Transcript } from './transcripts/store.js';

const INTERRUPTED =
  'The session was interrupted before a result was recorded. The tool may have run: check before you call it again.';

/** What the model is sent. Each change is masked and stored before it counts. */
export class History {
  #messages: Message[] = [];
  /** `providerData` that must not be stored or shown, by the id of its message's first request. */
  #unstored = new Map<string, unknown>();
  tokens = 0;

  constructor(
    private readonly transcript: Transcript,
    private readonly host: Pick<Host, 'mask' | 'maskMessage'>,
  ) {
    for (const message of transcript.takeContext()) this.#place(message);
  }

  /** For code that must not be able to change it. */
  copy(): Message[] {
    return copyJson(this.#messages);
  }

  /** The same, with what only the provider may see. */
  forProvider(): Message[] {
    return copyJson(
      this.#messages.map((message) => {
        const providerData = message.role === 'assistant' && this.#unstored.get(message.toolCalls[0]?.id ?? '');
        return providerData ? { ...message, providerData } : message;
      }),
    );
  }

  /** Providers insist on their data only beside tool calls, so that of any other answer is dropped. */
  keepUnstored([first]: ToolRequest[], providerData: unknown): void {
    if (first) this.#unstored.set(first.id, providerData);
  }

  requestIds(): string[] {
    return this.#messages.flatMap((message) =>
      message.role === 'assistant' ? message.toolCalls.map(({ id }) => id) : [],
    );
  }

  /** Returns the message as it was stored. */
  add<Added extends Message>(given: Added, caller?: string): Added {
    const message = this.host.maskMessage(given);
    this.transcript.append({ type: 'message', caller: this.host.mask(caller), message });
    this.#place(message);
    return message;
  }

  replace(given: Message[]): void {
    const messages = given.map((message) => this.host.maskMessage(message));
    this.transcript.append({ type: 'compaction', messages });
    this.#messages = [...messages];
    const kept = new Set(this.requestIds());
    this.#unstored = new Map([...this.#unstored].filter(([id]) => kept.has(id)));
    this.tokens = countTokens(messages);
  }

  /** Settles once all that was added would outlast a power cut. */
  sync(): Promise<void> {
    return this.transcript.sync();
  }

  /** Answers the requests that a crash, or a failure to write, left open. */
  answerInterrupted(): void {
    const lastSaid = this.#messages.findLastIndex(({ role }) => role !== 'tool');
    for (const { id, name } of pairUp(this.#messages.slice(lastSaid)).open) {
      this.add({ role: 'tool', callId: id, name, result: errorResult(INTERRUPTED) });
    }
  }

  // Results are stored as they come, but some models match them with their requests by position.
  #place(message: Message): void {
    const messages = this.#messages;
    let at = messages.length;
    const asking = messages.findLast(({ role }) => role !== 'tool');
    if (message.role === 'tool' && asking?.role === 'assistant') {
      const rank = (other: Message | undefined) =>
        other?.role === 'tool' ? asking.toolCalls.findIndex(({ id }) => id === other.callId) : -1;
      const own = rank(message);
      while (rank(messages[at - 1]) > own) at--;
    }
    messages.splice(at, 0, message);
    this.tokens += countTokens([message]);
  }
}
