import { linkedController } from '@tenon/core/internal';
import type { Reply } from '@tenon/sdk';
import pLimit from 'p-limit';
import { ABORTED, emptyReply } from './turn/replies.js';

/** One session's turns: each runs after those before it, and one that is aborted while it waits ends at once. */
export class TurnQueue {
  readonly #inOrder = pLimit(1);
  readonly #unfinished = new Set<AbortController>();

  constructor(private readonly sessionId: string) {}

  get size(): number {
    return this.#unfinished.size;
  }

  /** `run` must not reject. Its signal fires with any of `signals`, and on `abort()`. */
  add(signals: (AbortSignal | undefined)[], run: (signal: AbortSignal) => Promise<Reply>): Promise<Reply> {
    const { controller, unlink } = linkedController(...signals);
    const { signal } = controller;
    this.#unfinished.add(controller);
    return new Promise((resolve) => {
      const end = (reply: Reply) => {
        unlink();
        this.#unfinished.delete(controller);
        resolve(reply);
      };
      const giveUp = () => end(emptyReply(this.sessionId, ABORTED));
      if (signal.aborted) return giveUp();
      signal.addEventListener('abort', giveUp);
      void this.#inOrder(async () => {
        signal.removeEventListener('abort', giveUp);
        if (!signal.aborted) end(await run(signal));
      });
    });
  }

  abort(): boolean {
    const hadAny = this.size > 0;
    for (const controller of this.#unfinished) controller.abort();
    return hadAny;
  }

  /** Runs `work` once the turns so far have ended, and before any later one. */
  after<T>(work: () => T | Promise<T>): Promise<T> {
    return this.#inOrder(work);
  }
}
