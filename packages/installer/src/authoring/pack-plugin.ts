import { existsSync } from 'node:fs';
import { copyFile, mkdir } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { describeThrown, fail } from '@tenon/core/internal';
import { isSelfContained, needsOf } from '../staging/dependencies.js';
import { checkPackage } from './check-package.js';
import { type Finding, findingOf, passes, warning } from './finding.js';
import { load } from './load.js';
import { type Authored, addDependencies, authoredAt, npmPack, unpacked } from './packed.js';
import { inWorkshop, type WorkOptions, type Workshop } from './workshop.js';
import { writeZip } from './zip.js';

export type PackReport = { id: string; findings: Finding[] } & (
  | { ok: true; tarball: string; zip: string }
  | { ok: false }
);

export interface PackOptions extends WorkOptions {
  /** Where to write. Default: the plugin's folder. */
  out?: string;
}

/** Writes an npm tarball and a self-contained zip. Neither is written unless the zip loads. */
export function packPlugin(folder: string, options: PackOptions): Promise<PackReport> {
  const plugin = authoredAt(folder);
  const { id } = plugin;
  return inWorkshop(options, async (workshop) => {
    const findings: Finding[] = [];
    try {
      const tarball = await npmPack(plugin, workshop);
      const zip = tarball.replace(/\.tgz$/, '.zip');
      const copy = { id, dir: await unpacked(tarball, plugin, workshop) };
      findings.push(...checkPackage(plugin.dir, copy.dir), ...outsideDependencies(copy));
      if (!passes(findings)) return { id, ok: false, findings };

      findings.push(...(await addDependencies(copy, plugin.dir, workshop)), ...(await writeZip(copy.dir, zip)));
      findings.push(...(await prove(zip, plugin, workshop)));
      if (!passes(findings)) return { id, ok: false, findings };

      const out = resolve(options.out ?? plugin.dir);
      return { id, ok: true, tarball: await deliver(tarball, out), zip: await deliver(zip, out), findings };
    } catch (thrown) {
      return { id, ok: false, findings: [...findings, findingOf(thrown)] };
    }
  });
}

/** Unpacks the zip as the installer would, and starts what comes out. */
async function prove(zip: string, plugin: Authored, workshop: Workshop): Promise<Finding[]> {
  const dir = await unpacked(zip, plugin, workshop);
  if (!isSelfContained(dir, needsOf(dir))) throw new Error(`The zip of ${plugin.id} lacks one of its dependencies`);
  return (await load({ ...plugin, dir }, workshop)).findings;
}

function outsideDependencies({ dir }: Authored): Finding[] {
  const isOutside = (range: string) =>
    /^(file:|\.|\/)/.test(range) && !existsSync(join(dir, range.replace(/^file:/, '')));
  return Object.entries(needsOf(dir).dependencies)
    .filter(([name, range]) => isOutside(range) && !existsSync(join(dir, 'node_modules', name)))
    .map(([name, range]) =>
      warning(
        'local_dependency',
        `${name} comes from ${range}, which only this machine has. The zip holds it, and the tarball does not`,
        'Share the zip, or publish the dependency.',
      ),
    );
}

async function deliver(file: string, out: string): Promise<string> {
  const target = join(out, basename(file));
  try {
    await mkdir(out, { recursive: true });
    await copyFile(file, target);
    return target;
  } catch (error) {
    return fail(
      'file_unwritable',
      `Cannot write ${target}: ${describeThrown(error)}`,
      'Check the free space and the permissions there, or give another folder with --out.',
    );
  }
}
