import { createWriteStream, existsSync } from 'node:fs';
import { readdir, writeFile } from 'node:fs/promises';
import { join, relative, resolve, sep } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { readPackageJson, readPluginFolder } from '@tenon/core/internal';
import { ZipFile } from 'yazl';
import { isWanted } from '../archives/entries.js';
import { type Finding, warning } from './finding.js';
import { pathFrom, precompile, type Renames } from './precompile.js';

const SDK = '@tenon/sdk';
// A fixed time, so that the same files make the same zip.
const MODIFIED = new Date(2000, 0, 1);

/** Precompiles a staged plugin, which has its dependencies, and writes it as a zip. */
export async function writeZip(dir: string, file: string): Promise<Finding[]> {
  const json = readPackageJson(dir) ?? {};
  const { skillsDir } = readPluginFolder(dir);
  // A skill's scripts are for the agent to read, under the names that the skill gives.
  const isOwnCode = (name: string) =>
    !name.split('/').includes('node_modules') && !(skillsDir && join(dir, name).startsWith(skillsDir + sep));
  const own = (await filesIn(dir)).filter(isOwnCode).map((name) => join(dir, name));
  const renames = precompile(own, json.type);
  await writeFile(join(dir, 'package.json'), packageJsonFor(dir, json, renames));

  const names = await filesIn(dir);
  const zip = new ZipFile();
  const written = pipeline(zip.outputStream, createWriteStream(file));
  zip.on('error', (error) => (zip.outputStream as Readable).destroy(error));
  for (const name of names) zip.addFile(join(dir, name), name, { mtime: MODIFIED, forceDosTimestamp: true });
  zip.end();
  await written;

  const native = names.find((name) => name.endsWith('.node'));
  const message = `The zip holds native code (${native}), which may run only on ${process.platform} ${process.arch}`;
  return native ? [warning('native_code', message, 'For other systems, pack it there, or share the tarball.')] : [];
}

async function filesIn(dir: string): Promise<string[]> {
  const entries = await readdir(dir, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(dir, join(parentPath, name)).replaceAll(sep, '/'))
    .filter((name) => isWanted(name) && !name.endsWith('node_modules/.package-lock.json'))
    .sort();
}

function packageJsonFor(dir: string, json: Record<string, unknown>, renames: Renames): string {
  const { devDependencies, bundledDependencies, ...kept } = json;
  const included = (ranges: unknown) =>
    Object.fromEntries(Object.entries(Object(ranges)).filter(([name]) => existsSync(join(dir, 'node_modules', name))));
  const dependencies = included(json.dependencies);
  const optionalDependencies = included(json.optionalDependencies);
  const sdkRange = Object(json.peerDependencies)[SDK] ?? Object(json.dependencies)[SDK] ?? '*';
  const rewritten = {
    ...kept,
    dependencies,
    optionalDependencies,
    bundleDependencies: Object.keys({ ...dependencies, ...optionalDependencies }),
    peerDependencies: { ...Object(json.peerDependencies), [SDK]: sdkRange },
    peerDependenciesMeta: { ...Object(json.peerDependenciesMeta), [SDK]: { optional: true } },
  };
  // The entry, and any other field that names a compiled file.
  const relocated = (_key: string, value: unknown) => {
    const compiled = typeof value === 'string' && renames.get(resolve(dir, value));
    return compiled ? pathFrom(dir, compiled) : value;
  };
  return `${JSON.stringify(rewritten, relocated, 2)}\n`;
}
