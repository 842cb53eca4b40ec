import { ChurnSet } from '../support/churn-map.js';

export interface Deadline {
  /** It may be moved later at any time. */
  at: number;
  expire(): void;
  /** Called if the wait is broken off, for this or any other reason. */
  interrupted?(): void;
}

/** Many deadlines on one timer. Nearly all are cleared in time, and a timer for each would cost more than a call. */
export class Deadlines {
  readonly #pending = new ChurnSet<Deadline>();
  #timer: NodeJS.Timeout | undefined;
  #firesAt = Infinity;

  add(deadline: Deadline): void {
    this.#pending.add(deadline);
    if (deadline.at < this.#firesAt) this.#arm(deadline.at);
    else if (this.#pending.size === 1) this.#timer?.ref();
  }

  clear(deadline: Deadline): void {
    // The timer holds the process open only while something waits on it.
    if (this.#pending.delete(deadline) && this.#pending.size === 0) this.#timer?.unref();
  }

  #arm(at: number): void {
    clearTimeout(this.#timer);
    this.#firesAt = at;
    this.#timer = setTimeout(() => this.#fire(), Math.max(1, Math.ceil(at - performance.now())));
  }

  #fire(): void {
    this.#firesAt = Infinity;
    const now = performance.now();
    let next = Infinity;
    for (const deadline of this.#pending.keys()) {
      if (deadline.at > now) next = Math.min(next, deadline.at);
      else if (this.#pending.delete(deadline)) deadline.expire();
    }
    if (next < this.#firesAt) this.#arm(next);
  }
}
