import { randomUUID } from 'node:crypto';
import type { Approval } from '@tenon/sdk';

export type Announce = (event: { type: string; [field: string]: unknown }) => void;

/** The approvals that callers have been asked for, and have yet to give or refuse. */
export class Asks {
  readonly #open = new Map<string, { conversation: string; settle(approved: boolean): void }>();

  /** Announces an ask, and waits for its answer. No answer in time is a no. */
  put(conversation: string, { signal, ...call }: Approval, timeoutMs: number, announce: Announce): Promise<boolean> {
    if (signal.aborted) return Promise.resolve(false);
    return new Promise((resolve) => {
      const id = randomUUID();
      const settle = (approved: boolean) => {
        this.#open.delete(id);
        clearTimeout(timer);
        signal.removeEventListener('abort', withdraw);
        resolve(approved);
      };
      const withdraw = () => settle(false);
      const timer = setTimeout(() => {
        announce({ type: 'ask-expired', id });
        settle(false);
      }, timeoutMs);
      signal.addEventListener('abort', withdraw);
      this.#open.set(id, { conversation, settle });
      announce({ type: 'ask', id, ...call, expiresAt: new Date(Date.now() + timeoutMs).toISOString() });
    });
  }

  /** Says whether the conversation had that ask open. */
  answer(conversation: string, id: string, approved: boolean): boolean {
    const ask = this.#open.get(id);
    if (ask?.conversation !== conversation) return false;
    ask.settle(approved);
    return true;
  }
}
