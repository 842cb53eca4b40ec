import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Problem } from '@tenon/sdk';
import { SDK_VERSION } from '@tenon/sdk/host';
import type { Outline, ToolSetOutline } from '../definition/outline.js';
import type { Candidate } from '../discovery/candidate.js';
import { fingerprint } from '../loader/env-probe.js';
import type { Inputs } from '../loader/import-plugin.js';
import { fileOfPlace } from '../servers/server-candidate.js';
import { homeLayout, projectFolderName } from '../storage/home.js';
import { editFile } from '../storage/stored-file.js';
import { sameJson } from '../support/json.js';
import { isDirectory, isFile } from '../support/paths.js';
import { isRecord } from '../support/values.js';
import { FolderTable, restoreInputs, type StoredInputs } from './shared-inputs.js';

// Raise it whenever an entry's shape or meaning changes. It is in the file's name, so releases never share a file.
const FORMAT = 8;

/** What a plugin's `onInit` did the last time that it ran. */
export interface StartRecord {
  failure?: Problem;
  facts: string[];
  tools?: ToolSetOutline;
}

export interface CacheEntry {
  /** See `originOf`. */
  entry: string;
  version: string | undefined;
  inputs: Inputs;
  /** Absent if the plugin must be imported to be listed. */
  outline?: Outline;
  /** Its outline changed while its inputs did not, so this version of it is never listed from the cache. */
  unstable?: boolean;
  /** Kept so that not every command waits for the same hang. Other failures are quick to repeat. */
  timeout?: Problem;
  lastStart?: StartRecord;
}

type Entries = Record<string, CacheEntry | undefined>;
type StoredEntry = CacheEntry & { inputs: StoredInputs };

/** What a plugin is loaded from: its entry, or the digest of a server's settings. */
export const originOf = ({ server, entry }: Candidate): string => server?.digest ?? entry ?? '';

const keyOf = ({ isServer, place, dir }: Candidate) => (isServer ? place : dir);

/** What each plugin defines, by its folder: one file for the user's plugins, and one for each project's. */
export class CatalogueCache {
  readonly #files = new Map<string, { entries: Entries; changes: Entries }>();
  readonly #paths = new Map<string | undefined, string>();

  constructor(
    private readonly home: string,
    private readonly project: () => string | undefined,
  ) {}

  /** The last entry, whether or not it still holds. */
  last(candidate: Candidate): CacheEntry | undefined {
    const key = keyOf(candidate);
    return key === undefined ? undefined : this.#fileOf(candidate).entries[key];
  }

  /** The entry, if nothing that it depended on has changed. */
  fresh(candidate: Candidate, filesUnchanged: (inputs: Inputs) => boolean): CacheEntry | undefined {
    const entry = this.last(candidate);
    if (!entry || entry.entry !== originOf(candidate)) return undefined;
    const { env } = entry.inputs;
    if (!filesUnchanged(entry.inputs)) return undefined;
    return Object.keys(env).every((probe) => fingerprint(probe, process.env) === env[probe]) ? entry : undefined;
  }

  set(candidate: Candidate, entry: CacheEntry | undefined): void {
    const key = keyOf(candidate);
    if (key === undefined || sameJson(entry, this.last(candidate))) return;
    const { entries, changes } = this.#fileOf(candidate);
    entries[key] = changes[key] = entry;
  }

  /** Merges this process's changes into what other processes have written. */
  async save(): Promise<void> {
    for (const [path, file] of this.#files) {
      const { changes } = file;
      if (Object.keys(changes).length === 0) continue;
      file.changes = {};
      await editFile(
        path,
        (text) => {
          const table = new FolderTable();
          const plugins: Record<string, StoredEntry> = {};
          for (const [key, entry] of Object.entries({ ...parse(() => text), ...changes })) {
            if (entry && (isDirectory(key) || isFile(fileOfPlace(key))))
              plugins[key] = { ...entry, inputs: table.store(entry.inputs, key) };
          }
          return JSON.stringify({ version: FORMAT, plugins, folders: table.folders });
        },
        { canBeRebuilt: true },
      );
    }
  }

  #pathOf(project: string | undefined): string {
    const name = () => (project === undefined ? 'user' : projectFolderName(project));
    const path =
      this.#paths.get(project) ?? join(homeLayout.catalogues(this.home), `${name()}.${SDK_VERSION}.${FORMAT}.json`);
    this.#paths.set(project, path);
    return path;
  }

  #fileOf({ source }: Candidate) {
    const path = this.#pathOf(source === 'project' ? this.project() : undefined);
    const file = this.#files.get(path) ?? { entries: parse(() => readFileSync(path, 'utf8')), changes: {} };
    this.#files.set(path, file);
    return file;
  }
}

// A cache that cannot be read is an empty one: all that it held can be worked out again.
function parse(read: () => string | undefined): Entries {
  try {
    const { plugins, folders } = JSON.parse(read() ?? '');
    const entries: Entries = {};
    for (const [key, entry] of Object.entries<StoredEntry>(plugins)) {
      if (isWhole(entry, folders)) entries[key] = { ...entry, inputs: restoreInputs(entry.inputs, folders) };
    }
    return entries;
  } catch {
    return {};
  }
}

// A glance only: checking every tool would cost much of the time that the cache saves.
function isWhole({ inputs, outline }: StoredEntry, folders: unknown[]): boolean {
  if (!isRecord(inputs?.files) || !isRecord(inputs.env)) return false;
  if (!inputs.folders.every((place) => isRecord(folders[place]))) return false;
  if (outline === undefined) return true;
  return isRecord(outline.hooks) && [outline.tools, outline.problems, outline.requirements].every(Array.isArray);
}
