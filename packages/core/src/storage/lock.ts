import { accessSync, chmodSync, constants, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { lock } from 'proper-lockfile';
import writeFileAtomic from 'write-file-atomic';
import { failUnwritable } from '../problems.js';
import { statOf } from '../support/paths.js';
import type { Awaitable } from '../support/values.js';

// A killed process's lock is taken over after `stale`; the retries outlast that several times.
const LOCK = {
  realpath: false,
  stale: 5000,
  retries: { retries: 300, minTimeout: 5, maxTimeout: 100, randomize: true },
};

/** The last in line for each file, in this process. A queue is fair, and spares the lock a crowd of retries. */
const queues = new Map<string, Promise<unknown>>();

/** Replaces the locked file with `text`, or removes it. `mode` is for a file that is not Tenon's own. */
export type Replace = (text: string | null, mode?: number) => void;

/** Runs `work` while no other call or process that locks `file` can. */
export function holdingLock<T>(file: string, work: (replace: Replace) => Awaitable<T>): Promise<T> {
  const turn = Promise.resolve(queues.get(file)).then(() => locked(file, work));
  const ended: Promise<unknown> = turn.catch(() => {}).then(() => queues.get(file) === ended && queues.delete(file));
  queues.set(file, ended);
  return turn;
}

async function locked<T>(file: string, work: (replace: Replace) => Awaitable<T>): Promise<T> {
  let lost: Error | undefined;
  let release: () => Promise<void>;
  try {
    prepareFolder(file);
    release = await lock(file, { ...LOCK, onCompromised: (error) => (lost = error) });
  } catch (error) {
    return failUnwritable(file, error);
  }

  const replace: Replace = (text, mode = modeFor(file)) => {
    try {
      if (lost) throw lost;
      if (text === null) rmSync(file, { force: true });
      else writeFileAtomic.sync(file, '', { mode, tmpfileCreated: (draft) => fill(draft, text) });
    } catch (error) {
      failUnwritable(file, error);
    }
  };
  try {
    return await work(replace);
  } finally {
    if (!lost) await release();
  }
}

/** A hold on a file, which lasts until it is released. */
export interface Claim {
  /** Another process takes it over if this one stalls for seconds. */
  isLost(): boolean;
  release(): Promise<void>;
}

// The retries last just long enough to tell a killed holder from a live one.
const CLAIM = { realpath: false, stale: 3000, update: 1000, retries: { retries: 45, minTimeout: 100, factor: 1 } };

const claimed = new Set<string>();

/** Undefined if this process or another holds the file. */
export async function claim(file: string): Promise<Claim | undefined> {
  if (claimed.has(file)) return undefined;
  claimed.add(file);
  let isLost = false;
  try {
    prepareFolder(file);
    const unlock = await lock(file, { ...CLAIM, onCompromised: () => (isLost = true) });
    // A lock that cannot be removed goes stale.
    const release = () => unlock().catch(() => {});
    return { isLost: () => isLost, release: () => release().then(() => void claimed.delete(file)) };
  } catch (error) {
    claimed.delete(file);
    return (error as NodeJS.ErrnoException).code === 'ELOCKED' ? undefined : failUnwritable(file, error);
  }
}

// The library writes once and ignores the count, so on a disk that fills it would rename half a file into place.
// It still sets the draft's mode, syncs it and renames it.
function fill(draft: string, text: string): void {
  chmodSync(draft, 0o600);
  writeFileSync(draft, text);
}

function prepareFolder(file: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  // The lock retries on any error; a folder that cannot be written should fail at once.
  accessSync(dirname(file), constants.W_OK);
}

// A config belongs to people, and may be committed and shared, so it keeps the mode that it has.
function modeFor(file: string): number {
  return (/[\\/]config\.json$/.test(file) && statOf(file)?.mode) || 0o600;
}
