import type { RequestId } from '@modelcontextprotocol/server';
import { ChurnMap } from '@tenon/core/internal';

/** The requests that are running. They are counted by id, since a script may give them all the same one. */
export class Unanswered {
  readonly #byId = new ChurnMap<unknown, number>();
  size = 0;

  add(id: RequestId): void {
    this.#byId.set(id, (this.#byId.get(id) ?? 0) + 1);
    this.size++;
  }

  remove(id: unknown): void {
    const count = this.#byId.get(id);
    if (count === undefined) return;
    if (count > 1) this.#byId.set(id, count - 1);
    else this.#byId.delete(id);
    this.size--;
  }
}
