// Tells which files changed, so that a recall need not look at every one.
import { randomUUID } from 'node:crypto';
import { type FSWatcher, rmSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isHidden } from '../notes/ids.js';

const MARKER_TIMEOUT_MS = 250;
/** Linux queues 16,384 events by default, and Node does not say when it dropped more. */
const MAX_TRUSTED_EVENTS = 4000;

export class FolderWatch {
  readonly #watchers = new Map<string, FSWatcher>();
  readonly #changed = new Set<string>();
  #events = 0;
  #isTrusted = true;
  #onHidden = (_name: string) => {};

  constructor(private readonly folder: string) {}

  /** `prefix` is '' or a subfolder's path that ends in `/`. */
  add(prefix: string): void {
    try {
      const watcher = watch(join(this.folder, prefix), { persistent: false }, (_, name) => this.#note(prefix, name));
      this.#watchers.set(
        prefix,
        watcher.on('error', () => this.close()),
      );
    } catch (error) {
      // A folder that cannot be read has no notes to miss.
      if ((error as NodeJS.ErrnoException).code !== 'EACCES') this.#isTrusted = false;
    }
  }

  /** Every path that changed since the last call, up to this moment. Undefined if some may have been missed. */
  async takeChanges(): Promise<string[] | undefined> {
    if (!this.#isTrusted || !(await this.#catchUp()) || !this.#isTrusted) return undefined;
    const paths = [...this.#changed];
    this.#changed.clear();
    this.#events = 0;
    return paths;
  }

  close(): void {
    this.#isTrusted = false;
    for (const watcher of this.#watchers.values()) watcher.close();
    this.#watchers.clear();
  }

  #note(prefix: string, name: string | null): void {
    if (name === null || ++this.#events > MAX_TRUSTED_EVENTS || this.#watchers.has(`${prefix}${name}/`)) this.close();
    else if (isHidden(name)) this.#onHidden(name);
    else this.#changed.add(prefix + name);
  }

  /** Events come late but in order. Once that of a file made now has come, so have all earlier ones. */
  async #catchUp(): Promise<boolean> {
    const marker = `.tenon-${randomUUID()}`;
    const file = join(this.folder, marker);
    try {
      writeFileSync(file, '');
    } catch {
      return false;
    }
    let timer: NodeJS.Timeout | undefined;
    const hasCome = await new Promise<boolean>((resolve) => {
      timer = setTimeout(resolve, MARKER_TIMEOUT_MS, false);
      this.#onHidden = (name) => name === marker && resolve(true);
    });
    clearTimeout(timer);
    rmSync(file, { force: true });
    return hasCome;
  }
}
