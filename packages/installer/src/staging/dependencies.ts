import { existsSync } from 'node:fs';
import { copyFile, mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describeThrown, fail, readPackageJson } from '@tenon/core/internal';
import npa from 'npm-package-arg';
import type { Job } from '../job.js';
import { npm } from '../programs.js';

const SDK = '@tenon/sdk';

type Ranges = Record<string, string>;

export interface Needs {
  dependencies: Ranges;
  optionalDependencies: Ranges;
}

/** What a package needs at run time, but for the SDK, which the host supplies. */
export function needsOf(dir: string): Needs {
  const json = readPackageJson(dir) ?? {};
  const meta = Object(json.peerDependenciesMeta);
  const section = (name: string, keep = (_dependency: string) => true): Ranges =>
    Object.fromEntries(
      Object.entries(Object(json[name])).flatMap(([key, range]) =>
        key !== SDK && keep(key) ? [[key, String(range)]] : [],
      ),
    );
  const optionalDependencies = section('optionalDependencies');
  const peers = section('peerDependencies', (name) => !meta[name]?.optional);
  const required = section('dependencies', (name) => !(name in optionalDependencies));
  return { dependencies: { ...peers, ...required }, optionalDependencies };
}

/** Whether the package has no dependencies, or came with them. */
export function isSelfContained(dir: string, { dependencies, optionalDependencies }: Needs): boolean {
  const modules = join(dir, 'node_modules');
  // One that came with its modules left out the optional ones that it did not want.
  const names = Object.keys({ ...dependencies, ...(!existsSync(modules) && optionalDependencies) });
  return names.every((name) => existsSync(join(modules, name, 'package.json')));
}

interface DependencyOptions {
  id: string;
  /** The folder that `file:` ranges are relative to. */
  base: string;
  scripts: boolean;
}

/** Has npm fill `node_modules`. It sees a package.json that lists only `needs`, so nothing else can be fetched or run. */
export async function installDependencies(
  dir: string,
  needs: Needs,
  options: DependencyOptions,
  job: Job,
): Promise<void> {
  const { id, scripts } = options;
  const { overrides, bundleDependencies, bundledDependencies = bundleDependencies } = readPackageJson(dir) ?? {};
  const sdk = await standInForSdk(job.scratch);
  const manifest = {
    dependencies: { ...anchored(needs.dependencies, options), [SDK]: sdk },
    optionalDependencies: anchored(needs.optionalDependencies, options),
    bundleDependencies: Array.isArray(bundledDependencies)
      ? bundledDependencies.filter((name) => name !== SDK)
      : undefined,
    overrides: { ...Object(overrides), [SDK]: sdk },
  };

  const [own, aside] = [join(dir, 'package.json'), join(job.scratch, 'own-package.json')];
  await rename(own, aside);
  await writeFile(own, JSON.stringify(manifest));
  // Only a shrinkwrap pins versions. npm 12 reads none, so it is given as the lockfile.
  const [shrinkwrap, lockfile] = [join(dir, 'npm-shrinkwrap.json'), join(dir, 'package-lock.json')];
  await rm(lockfile, { force: true });
  await rm(join(dir, 'yarn.lock'), { force: true });
  if (existsSync(shrinkwrap)) await copyFile(shrinkwrap, lockfile);
  await npm(['install', '--install-links', '--omit=dev', '--package-lock', '--no-save', '--no-audit', '--no-fund'], {
    cwd: dir,
    signal: job.signal,
    scripts,
    scratch: job.scratch,
    failure: {
      code: 'dependencies_failed',
      message: `npm cannot install the dependencies of ${id}`,
      hint: "Check your npm settings and your connection. If they are fine, tell the plugin's author.",
    },
  });
  await rename(aside, own);
  await rm(lockfile, { force: true });
  await rm(join(dir, 'node_modules', SDK), { recursive: true, force: true });
}

/** An empty package that satisfies any dependency which itself asks for the SDK. */
async function standInForSdk(scratch: string): Promise<string> {
  const dir = join(scratch, 'sdk');
  await mkdir(dir);
  await writeFile(join(dir, 'package.json'), JSON.stringify({ name: SDK, version: '0.0.0' }));
  return `file:${dir}`;
}

/** The ranges, with each `file:` path made absolute. */
function anchored(ranges: Ranges, { id, base }: DependencyOptions): Ranges {
  const anchor = ([name, range]: [string, string]) => {
    try {
      const { type, fetchSpec } = npa.resolve(name, range, base);
      return [name, type === 'directory' || type === 'file' ? `file:${fetchSpec}` : range];
    } catch (error) {
      return fail(
        'dependencies_failed',
        `${id} depends on ${name}@${range}, which npm cannot install: ${describeThrown(error)}`,
        'Install a published or packed copy of the plugin, or use "tenon plugin link" on its folder.',
      );
    }
  };
  return Object.fromEntries(Object.entries(ranges).map(anchor));
}
