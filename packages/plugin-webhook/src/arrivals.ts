/** Keeps each conversation's messages in the order in which their requests began, however long their bodies take. */
export class Arrivals {
  readonly #last = new Map<string, Promise<unknown>>();

  /** Settles as `reading` does, but never succeeds ahead of an earlier one. */
  inOrder<T>(conversation: string, reading: Promise<T>): Promise<T> {
    const earlier = this.#last.get(conversation);
    const admitted = Promise.all([reading, earlier]).then(([message]) => message);
    const passed = Promise.allSettled([admitted, earlier]).then(() => {
      if (this.#last.get(conversation) === passed) this.#last.delete(conversation);
    });
    this.#last.set(conversation, passed);
    return admitted;
  }
}
