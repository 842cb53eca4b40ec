import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { Context, Logger, Note, NoteQuery } from '@tenon/sdk';
import { readNoteFile } from '../notes/read.js';
import { Changes } from './changes.js';
import { loadIndex, storeIndex } from './index-cache.js';
import type { NoteIndex } from './note-index.js';

const BATCH_FILES = 250;
const MAX_WARNINGS = 5;
/** Fewer files than this, or than this share of all, are read again sooner than the cache is written. */
const WORTH_CACHING = { files: 100, share: 0.005 };

/** Answers recalls for one folder, each from an index that it first brings up to date. */
export class Searcher {
  readonly #changes: Changes;
  #index: NoteIndex | undefined;
  #uncachedFiles = 0;
  #holdsForgotten = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly folder: string,
    private readonly cache: string,
  ) {
    this.#changes = new Changes(folder);
  }

  recall({ query, limit }: NoteQuery, ctx: Context): Promise<Note[]> {
    if (!(limit >= 0)) throw new Error(`The limit is ${limit}. Give a number of notes.`);
    return this.#inTurn(async () => {
      try {
        const index = await this.#refresh(ctx);
        const count = Math.min(Math.floor(limit), index.stamps.size);
        const paths = query.trim() === '' ? index.newest(count) : index.search(query, count);
        return paths.flatMap((path) => readNoteFile(this.folder, path).note ?? []);
      } catch (error) {
        // After an abort, the batches that were done still count.
        if (error === ctx.signal.reason) this.#changes.reset();
        else this.#discard();
        throw error;
      }
    });
  }

  /** The cache is about to be removed. The next recall takes the note out of the index, and writes the cache again. */
  noteForgotten(): Promise<void> {
    return this.#inTurn(async () => {
      this.#holdsForgotten = true;
      this.#uncachedFiles = this.#index?.stamps.size ?? 0;
    });
  }

  /** Keeps what an aborted recall had indexed. Otherwise short runs would each start afresh, and none would finish. */
  close(logger: Logger): Promise<void> {
    return this.#inTurn(async () => {
      if (this.#index && !this.#holdsForgotten) this.#storeIfWorthIt(this.#index, logger);
      this.#discard();
    });
  }

  async #refresh({ logger, signal }: Context): Promise<NoteIndex> {
    this.#index ??= loadIndex(this.cache, logger);
    const index = this.#index;
    const problems: string[] = [];
    const paths = await this.#changes.since(index.stamps, (problem) => problems.push(problem));
    for (let at = 0; at < paths.length; at += BATCH_FILES) {
      if (at > 0) await yieldToOthers();
      signal.throwIfAborted();
      const batch = paths.slice(at, at + BATCH_FILES).map((path) => {
        const { stamp, stats } = this.#changes.look(path) ?? {};
        return { path, stamp, file: stats ? readNoteFile(this.folder, path, stats) : {} };
      });
      index.update(batch);
      this.#uncachedFiles += batch.length;
      problems.push(...batch.flatMap(({ file }) => file.problem ?? []));
    }

    for (const problem of problems.slice(0, MAX_WARNINGS)) logger.warn(problem);
    if (problems.length > MAX_WARNINGS) logger.warn('More notes need mending. Run: tenon memory check');
    this.#holdsForgotten = false;
    this.#storeIfWorthIt(index, logger);
    return index;
  }

  #storeIfWorthIt(index: NoteIndex, logger: Logger): void {
    if (this.#uncachedFiles < Math.max(WORTH_CACHING.files, index.stamps.size * WORTH_CACHING.share)) return;
    storeIndex(index, this.cache, logger);
    this.#uncachedFiles = 0;
  }

  #discard(): void {
    this.#changes.reset();
    this.#index?.close();
    this.#index = undefined;
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }
}
