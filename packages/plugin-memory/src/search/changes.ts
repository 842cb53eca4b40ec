// Finds the files that differ from what the index holds.
import { lstatSync, type Stats } from 'node:fs';
import { listNotes, mayBeNote } from '../notes/list.js';
import { FolderWatch } from './folder-watch.js';

/** Up to this many, looking at every file takes a few milliseconds and needs nothing of the file system. */
const MAX_UNWATCHED_NOTES = 500;
/** It equals no file's stamp, so the file is read again at the next scan. */
const UNSETTLED = '';

const stampOf = ({ size, mtimeMs, ctimeMs }: Stats) => `${size} ${mtimeMs} ${ctimeMs}`;

export class Changes {
  #watch: FolderWatch | undefined;

  constructor(private readonly folder: string) {}

  async since(stamps: ReadonlyMap<string, string>, onProblem: (problem: string) => void): Promise<string[]> {
    const watched = (await this.#watch?.takeChanges())?.map((path) => ({ path, stats: this.#stats(path) }));
    if (!watched || watched.some(({ stats }) => stats?.isDirectory())) return this.#scan(stamps, onProblem);
    return watched.flatMap(({ path, stats }) => (stamps.has(path) || (stats && mayBeNote(path, stats)) ? path : []));
  }

  /** To be done before the file is read. Undefined if it is gone. */
  look(path: string): { stamp: string; stats: Stats } | undefined {
    const stats = this.#stats(path);
    if (!stats || stats.isDirectory()) return undefined;
    // A second edit within one tick of the file system's clock would leave the same stamp.
    const tickMs = stats.mtimeMs % 1000 === 0 ? 2000 : 20;
    return { stamp: Math.abs(Date.now() - stats.ctimeMs) < tickMs ? UNSETTLED : stampOf(stats), stats };
  }

  /** Stops watching, so that the next look is at every file. */
  reset(): void {
    this.#watch?.close();
    this.#watch = undefined;
  }

  #scan(stamps: ReadonlyMap<string, string>, onProblem: (problem: string) => void): string[] {
    this.reset();
    if (stamps.size > MAX_UNWATCHED_NOTES) this.#watch = new FolderWatch(this.folder);
    const paths = listNotes(this.folder, { onFolder: (prefix) => this.#watch?.add(prefix), onProblem });
    const changed = paths.filter((path) => {
      const known = stamps.get(path);
      const stats = known && this.#stats(path);
      return !stats || stampOf(stats) !== known;
    });
    const present = new Set(paths);
    return [...changed, ...[...stamps.keys()].filter((path) => !present.has(path))];
  }

  #stats(path: string): Stats | undefined {
    try {
      return lstatSync(`${this.folder}/${path}`, { throwIfNoEntry: false });
    } catch {
      return undefined;
    }
  }
}
