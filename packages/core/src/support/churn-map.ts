const DELETIONS_BETWEEN_RENEWALS = 32;

/**
 * A map for entries that come and go with each call. In V8, a long-lived `Map` or `Set` leaves a chain of its former
 * tables, and these keep every deleted entry alive until the next full collection. Starting a new map cuts the chain.
 */
export class ChurnMap<Key, Value> {
  #entries = new Map<Key, Value>();
  #deletions = 0;

  get size(): number {
    return this.#entries.size;
  }

  get(key: Key): Value | undefined {
    return this.#entries.get(key);
  }

  has(key: Key): boolean {
    return this.#entries.has(key);
  }

  set(key: Key, value: Value): void {
    this.#entries.set(key, value);
  }

  delete(key: Key): boolean {
    if (!this.#entries.delete(key)) return false;
    if (++this.#deletions > this.#entries.size + DELETIONS_BETWEEN_RENEWALS) {
      this.#entries = new Map(this.#entries);
      this.#deletions = 0;
    }
    return true;
  }

  /** The keys as they are now, oldest first. */
  keys(): Key[] {
    return [...this.#entries.keys()];
  }
}

export class ChurnSet<Item> extends ChurnMap<Item, true> {
  add(item: Item): void {
    this.set(item, true);
  }
}
