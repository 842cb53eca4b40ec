import type { CallOptions, Progress } from '@tenon/core';
import { MAX_REPORTS_AT_ONCE } from '../limits.js';

function nobodyToAsk(): never {
  throw new Error("The client's request has ended");
}

/** Holds a call's questions and progress until the SDK's path can pass them on. */
export class Adoption {
  /** Random, so that no client can claim another's call. */
  readonly ticket = crypto.randomUUID();
  readonly #awaited = Promise.withResolvers<CallOptions>();
  readonly options: Promise<CallOptions> = this.#awaited.promise;
  #given: CallOptions | undefined;
  readonly #reports: Progress[] = [];

  report(progress: Progress): void {
    if (this.#given) this.#given.onProgress?.(progress);
    else this.#reports[Math.min(this.#reports.length, MAX_REPORTS_AT_ONCE)] = progress;
  }

  complete(options: CallOptions): void {
    this.#given = options;
    for (const progress of this.#reports.splice(0)) options.onProgress?.(progress);
    this.#awaited.resolve(options);
  }

  /** Fails the questions, unless the SDK's path has them already. */
  abandon(): void {
    this.#awaited.resolve({ onAsk: nobodyToAsk, onElicit: nobodyToAsk });
  }
}
