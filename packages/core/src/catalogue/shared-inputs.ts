// Plugins share dependencies of hundreds of files. The cache stores, and checks, each such folder's stamps once.
import { dirname, sep } from 'node:path';
import type { Inputs } from '../loader/import-plugin.js';
import { filesUnchanged } from '../loader/stamp.js';

type Stamps = Inputs['files'];

/** `files` are those inside the plugin's folder. The rest are in the table of folders, at these places. */
export type StoredInputs = Inputs & { folders: number[] };

const partsOf = new WeakMap<Inputs, Stamps[]>();

export class FolderTable {
  readonly folders: Stamps[] = [];
  readonly #places = new Map<string, number>();

  store({ files, env }: Inputs, dir: string): StoredInputs {
    const own: Stamps = {};
    const byFolder = new Map<string, Stamps>();
    for (const [path, stamp] of Object.entries(files)) {
      const folder = path.startsWith(dir + sep) ? undefined : dirname(path);
      const stamps = folder === undefined ? own : (byFolder.get(folder) ?? {});
      stamps[path] = stamp;
      if (folder !== undefined) byFolder.set(folder, stamps);
    }
    return { files: own, env, folders: [...byFolder.values()].map((stamps) => this.#placeOf(stamps)) };
  }

  #placeOf(stamps: Stamps): number {
    const text = JSON.stringify(stamps);
    const place = this.#places.get(text) ?? this.folders.push(stamps) - 1;
    this.#places.set(text, place);
    return place;
  }
}

/** Most runs only check the files, so the parts are joined only when they are asked for. */
export function restoreInputs({ files, env, folders }: StoredInputs, table: readonly Stamps[]): Inputs {
  if (folders.length === 0) return { files, env };
  const parts = [files, ...folders.map((place) => table[place] as Stamps)];
  const inputs = {
    get files(): Stamps {
      return Object.assign({}, ...parts);
    },
    env,
  };
  partsOf.set(inputs, parts);
  return inputs;
}

/** One look at the disk, for any number of plugins: whether the files of these inputs still have their stamps. */
export function checkerOfFiles(): (inputs: Inputs) => boolean {
  const stamps = new Map<string, string>();
  const unchanged = new Set<Stamps>();
  return (inputs) =>
    (partsOf.get(inputs) ?? [inputs.files]).every(
      (part) => unchanged.has(part) || (filesUnchanged(part, stamps) && unchanged.add(part)),
    );
}
