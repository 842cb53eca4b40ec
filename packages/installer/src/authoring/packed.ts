import { realpathSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { fail, readPackageJson } from '@tenon/core/internal';
import { unpack } from '../archives/unpack.js';
import { unbuiltPluginAt } from '../plugin-folder.js';
import { npm } from '../programs.js';
import { folderSource } from '../sources/folder.js';
import { whatIsAt } from '../sources/source.js';
import { completePackage } from '../staging/complete-package.js';
import { type Finding, warning } from './finding.js';
import type { Workshop } from './workshop.js';

/** A plugin as its author has it. */
export interface Authored {
  id: string;
  dir: string;
}

/** Throws unless `folder` holds a plugin. Its entry may have yet to be built. */
export function authoredAt(folder: string): Authored {
  if (whatIsAt(folder) !== 'folder') {
    fail('source_invalid', `${resolve(folder)} is not a folder`, "Give the plugin's folder.");
  }
  const dir = realpathSync(folder);
  return { id: unbuiltPluginAt(dir).id, dir };
}

function isPackage(dir: string): boolean {
  const { name, version } = readPackageJson(dir) ?? {};
  return Boolean(name && version);
}

/** The folder of what users would get: the tarball's files or, for a plugin that npm cannot pack, a copy. */
export async function asShared(plugin: Authored, workshop: Workshop): Promise<string> {
  if (isPackage(plugin.dir)) return unpacked(await npmPack(plugin, workshop), plugin, workshop);
  return (await folderSource.fetch(plugin.dir, await workshop.newJob())).dir;
}

/** Has npm pack the plugin, just as it would to publish it, and returns the tarball's path. */
export async function npmPack({ id, dir }: Authored, { newJob, scripts, signal, progress }: Workshop): Promise<string> {
  if (!isPackage(dir)) {
    fail(
      'pack_failed',
      `To be packed, ${dir} needs a package.json with a name and a version`,
      `Give it one such as ${JSON.stringify({ name: id, version: '0.1.0', type: 'module' })}.`,
    );
  }
  const { scratch } = await newJob();
  progress(`Packing ${id}`);
  await npm(['pack', `--pack-destination=${scratch}`], {
    cwd: dir,
    signal,
    scripts,
    scratch,
    failure: {
      code: 'pack_failed',
      message: `npm cannot pack ${id}`,
      hint: 'Run "npm pack" in its folder to see why.',
    },
  });
  const [tarball = ''] = await readdir(scratch);
  return join(scratch, tarball);
}

/** Expands an archive as the installer does, and returns the package's folder. */
export async function unpacked(archive: string, { id }: Authored, workshop: Workshop): Promise<string> {
  return (await unpack(archive, `the pack of ${id}`, await workshop.newJob())).dir;
}

/** Gives an unpacked plugin its dependencies as the installer does. `file:` ranges start from `base`. */
export async function addDependencies(copy: Authored, base: string, workshop: Workshop): Promise<Finding[]> {
  const skipped = await completePackage({ ...copy, base }, false, await workshop.newJob());
  return skipped.map((script) =>
    warning(
      'install_script',
      `${script.package} has a script for "${script.event}", and Tenon installs with scripts off`,
      'If the plugin needs it, tell users to install with --allow-scripts.',
    ),
  );
}
