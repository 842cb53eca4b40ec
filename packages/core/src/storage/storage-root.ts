import { constants, cpSync, existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Paths } from '@tenon/sdk';
import { failUnwritable } from '../problems.js';
import { isDirectory, isFile } from '../support/paths.js';
import { homeLayout } from './home.js';

/** Where a host keeps files: its home or, with none, a private temporary folder that lasts as long as the host. */
export class StorageRoot {
  #temporary: string | undefined;
  #scratch: StorageRoot | undefined;

  constructor(
    private readonly home: string | undefined,
    /** The root that this is a scratch copy of. */
    private readonly original?: StorageRoot,
  ) {}

  /** A stand-in whose changes are thrown away. Each folder is copied into it when it is first used. */
  get scratch(): StorageRoot {
    this.#scratch ??= new StorageRoot(undefined, this);
    return this.#scratch;
  }

  get path(): string {
    if (this.home) return this.home;
    this.#temporary ??= mkdtempSync(join(tmpdir(), 'tenon-'));
    return this.#temporary;
  }

  /** The path of a folder, which may not exist yet. */
  find(locate: (home: string) => string): string {
    const dir = locate(this.path);
    const source = this.original?.find(locate);
    if (source && !existsSync(dir) && isDirectory(source)) {
      // A link would lead back to the real files, and nobody would release the copy of a lock.
      const filter = (path: string) => !path.endsWith('.json.lock') && (isFile(path) || isDirectory(path));
      cpSync(source, dir, { recursive: true, dereference: true, filter, mode: constants.COPYFILE_FICLONE });
    }
    return dir;
  }

  /** Creates a folder that only the user can enter. */
  folder(locate: (home: string) => string): string {
    const dir = this.find(locate);
    try {
      mkdirSync(dir, { recursive: true, mode: 0o700 });
    } catch (error) {
      failUnwritable(dir, error);
    }
    return dir;
  }

  pathsFor(id: string, project: string | undefined): Paths {
    const root = this;
    return {
      get home() {
        return (root.original ?? root).path;
      },
      get data() {
        return root.folder((home) => homeLayout.pluginData(home, id));
      },
      get projectData() {
        return project && root.folder((home) => homeLayout.projectData(home, project, id));
      },
      get cache() {
        return root.folder((home) => homeLayout.pluginCache(home, id));
      },
    };
  }

  dispose(): void {
    this.#scratch?.dispose();
    if (this.#temporary) rmSync(this.#temporary, { recursive: true, force: true });
  }
}
