import { mkdir, rename, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { fail, readPackageJson } from '@tenon/core/internal';
import { newCopy, type Origin, removeCopy } from './home/copies.js';
import { placeFor } from './home/place.js';
import { sweep } from './home/sweep.js';
import { type UserPlugin, userPlugins } from './home/user-plugins.js';
import { writingTo } from './home/writing-to.js';
import type { Job } from './job.js';
import type { InstallerOptions } from './options.js';
import type { Installed } from './outcome.js';
import { unbuiltPluginAt } from './plugin-folder.js';
import { type Fetched, withoutPasswords } from './sources/source.js';
import { parseSource, SOURCE_KINDS, type Source } from './sources/table.js';
import { unpackUpload } from './sources/upload.js';
import { completePackage } from './staging/complete-package.js';
import { occupantFor, swapIn } from './swap.js';
import { announceTakeover } from './takeover.js';
import { verify } from './verify.js';

/**
 * Installs a plugin for the user, in place of any earlier install or link of that name. If it throws, nothing changed.
 * @example await installPlugin('acme/notes#v2', { home })
 */
export async function installPlugin(text: string, options: InstallerOptions): Promise<Installed> {
  const source = parseSource(text, options.cwd ?? process.cwd());
  return withFetched(source, options, (staging) => finishInstall(staging, options));
}

/** Like `installPlugin`, for the bytes of an archive. `name` is the file's, which says what kind it is. */
export function installUpload(name: string, bytes: Uint8Array, options: InstallerOptions): Promise<Installed> {
  const finish = (staging: Staging) => finishInstall(staging, options);
  return withFetched({ kind: 'upload', spec: name }, options, finish, (job) => unpackUpload(name, bytes, job));
}

export interface Staging {
  copy: string;
  source: Source;
  fetched: Fetched;
  job: Job;
}

/** Fetches a source into a new copy, which is removed afterwards unless `use` has linked to it. */
export function withFetched<T>(
  source: Source,
  options: InstallerOptions,
  use: (staging: Staging) => Promise<T>,
  fetch = (job: Job) => SOURCE_KINDS[source.kind].fetch(source.spec, job),
): Promise<T> {
  const { home, signal, onProgress: progress = () => {} } = options;
  return writingTo(home, async () => {
    await sweep(home);
    const copy = newCopy(home);
    const job = { scratch: join(copy, '.scratch'), home, signal, progress };
    try {
      await mkdir(job.scratch);
      return await use({ copy, source, job, fetched: await fetch(job) });
    } finally {
      if (!userPlugins(home).some((plugin) => plugin.copy === copy)) await removeCopy(copy);
    }
  });
}

/** Fetched → complete → verified → swapped in. */
export async function finishInstall(
  staging: Staging,
  options: InstallerOptions,
  onlyOver?: UserPlugin,
): Promise<Installed> {
  const { copy, source, fetched, job } = staging;
  const { home, allowScripts = false } = options;
  const id = identify(staging, onlyOver?.id ?? fetched.expectedName);
  const dir = join(copy, basename(placeFor(home, id)));
  const occupant = occupantFor(home, id);
  const replaces = occupant !== undefined;
  await announceTakeover(occupant, source, options);
  await rename(fetched.dir, dir);

  const skippedScripts = await completePackage({ id, dir, base: fetched.base ?? dir }, allowScripts, job);
  await rm(job.scratch, { recursive: true, force: true, maxRetries: 3 });
  const { plugin, mustBeOff } = await verify({ id, dir, replaces, skippedScripts }, options);

  const origin: Origin = { ...source, ...fetched.pin, allowScripts };
  const swapped = await swapIn(home, { id, dir, installed: { copy, origin }, mustBeOff, onlyOver });
  const shown = { ...origin, spec: withoutPasswords(origin.spec) };
  return { plugin, origin: shown, ...swapped, leftOff: mustBeOff, skippedScripts };
}

/** The name of the fetched plugin. Throws if it is no plugin, or not the one that was asked for. */
function identify({ source, fetched: { dir, fallbackName } }: Staging, expected: string | undefined): string {
  const label = withoutPasswords(source.spec);
  const { id: ownId, isAgentPlugin } = unbuiltPluginAt(dir, label);

  const name = isAgentPlugin ? ownId : readPackageJson(dir)?.name;
  const id = typeof name === 'string' && name ? name : fallbackName;
  if (expected !== undefined && id !== expected) {
    fail(
      'install_refused',
      `${label} holds ${id}, not ${expected}`,
      'If you want that plugin, install it by its own name or source.',
    );
  }
  return id;
}
