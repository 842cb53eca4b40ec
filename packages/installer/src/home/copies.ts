// Each installed version is `installed/PID-RANDOM/NAME`, with its record beside it. One link selects both.
import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, realpathSync, statSync, utimesSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { homeLayout, namesIn, readStored, updateStored } from '@tenon/core/internal';
import * as v from 'valibot';
import { KIND_NAMES } from '../sources/table.js';

const originShape = v.object({
  kind: v.picklist(KIND_NAMES),
  spec: v.string(),
  commit: v.optional(v.string()),
  integrity: v.optional(v.string()),
  allowScripts: v.boolean(),
});
const FORMAT = { version: 1, shape: v.object({ id: v.optional(v.string()), origin: v.optional(originShape) }) };

/** Where an installed plugin came from. */
export type Origin = v.InferOutput<typeof originShape>;

/** A running host may still import from a replaced version while its calls finish. */
const KEEP_REPLACED_MS = 10 * 60_000;

const COPY_NAME = /^(\d+)-[\da-f]{8}$/;
const recordIn = (copy: string) => join(copy, '.source.json');

export function newCopy(home: string): string {
  const copy = join(homeLayout.installed(home), `${process.pid}-${randomBytes(4).toString('hex')}`);
  mkdirSync(copy, { recursive: true, mode: 0o700 });
  return realpathSync.native(copy);
}

/** Real paths, as the system spells them: on Windows and macOS, the home may be named in another case at each run. */
export function copiesIn(home: string): { copy: string; pid: number }[] {
  const root = homeLayout.installed(home);
  return namesIn(root).flatMap((name) => {
    const pid = COPY_NAME.exec(name)?.[1];
    return pid ? [{ copy: join(realpathSync.native(root), name), pid: Number(pid) }] : [];
  });
}

export const readRecord = (copy: string) => readStored(FORMAT, recordIn(copy)).value;

export const writeRecord = (copy: string, id: string, origin: Origin): Promise<void> =>
  updateStored(FORMAT, recordIn(copy), () => ({ id, origin }));

/** Starts the time for which a version is kept once nothing links to it. */
export const retire = (copy: string): void => utimesSync(copy, new Date(), new Date());

export const removeCopy = (copy: string): Promise<void> => rm(copy, { recursive: true, force: true, maxRetries: 3 });

/** Whether a copy that nothing links to can go. One with no record is being staged, or was when its run was killed. */
export function isSpent({ copy, pid }: { copy: string; pid: number }): boolean {
  const age = Date.now() - (statSync(copy, { throwIfNoEntry: false })?.mtimeMs ?? 0);
  return existsSync(recordIn(copy)) ? age > KEEP_REPLACED_MS : !isRunning(pid);
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** A copy's record, unless it is damaged. */
export function readableRecord(copy: string): ReturnType<typeof readRecord> | undefined {
  try {
    return readRecord(copy);
  } catch {
    return undefined;
  }
}

/** Every version of a plugin that has been in use. A damaged record is passed over, and its copy left to the sweep. */
export function copiesOf(home: string, id: string): string[] {
  return copiesIn(home)
    .map(({ copy }) => copy)
    .filter((copy) => readableRecord(copy)?.id === id);
}
