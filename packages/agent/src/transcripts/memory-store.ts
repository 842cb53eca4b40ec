import type { Message } from '@tenon/sdk';
import type { SessionInfo } from '../api.js';
import { type About, failBusy, failUnknown, headerFor, type Transcript, type TranscriptStore } from './store.js';

// A program that serves many people must not grow without end.
const KEPT_SESSIONS = 1000;

/** For a host with no home. It keeps what is needed to resume, for as long as the agent lasts. */
export class MemoryStore implements TranscriptStore {
  /** The latest last. */
  readonly #kept = new Map<string, { info: SessionInfo; context: Message[] }>();
  readonly #open = new Set<string>();

  async open(about: About, mustExist: boolean): Promise<Transcript> {
    const { id } = about;
    let kept = this.#kept.get(id);
    if (mustExist && !kept) failUnknown(id);
    if (this.#open.has(id)) failBusy(id);
    this.#open.add(id);
    return {
      takeContext: () => kept?.context ?? [],
      append: (entry) => {
        kept ??= { info: { ...headerFor(about, entry), updatedAt: '' }, context: [] };
        kept.info.updatedAt = new Date().toISOString();
        if (entry.type === 'message') kept.context.push(entry.message);
        else kept.context = [...entry.messages];
        this.#kept.delete(id);
        this.#kept.set(id, kept);
        if (this.#kept.size > KEPT_SESSIONS) this.#kept.delete(String(this.#kept.keys().next().value));
      },
      sync: async () => {},
      isStale: () => false,
      close: async () => void this.#open.delete(id),
    };
  }

  list(): SessionInfo[] {
    return [...this.#kept.values()].map(({ info }) => ({ ...info })).reverse();
  }
}
