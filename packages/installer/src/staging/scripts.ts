import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { packageFoldersIn, readPackageJson, readPluginFolder } from '@tenon/core/internal';
import type { Job } from '../job.js';
import { npm } from '../programs.js';
import type { Needs } from './dependencies.js';

export interface InstallScript {
  package: string;
  event: string;
  command: string;
}

const INSTALL_EVENTS = ['preinstall', 'install', 'postinstall'];

function scriptsAt(dir: string, name: string, withPrepare: boolean): InstallScript[] {
  const json = readPackageJson(dir);
  const scripts = { ...Object(json?.scripts) };
  if (json?.gypfile !== false && !scripts.preinstall && existsSync(join(dir, 'binding.gyp'))) {
    scripts.install ??= 'node-gyp rebuild';
  }
  return [...INSTALL_EVENTS, ...(withPrepare ? ['prepare'] : [])]
    .filter((event) => scripts[event])
    .map((event) => ({ package: name, event, command: String(scripts[event]) }));
}

/** The plugin's own. `prepare` mostly sets up its author's tools, so it counts only if the entry has yet to be built. */
export function ownScripts(dir: string, id: string): InstallScript[] {
  return scriptsAt(dir, id, readPluginFolder(dir).fault?.code === 'entry_missing');
}

/** Those of every package under `dir`. npm also prepares one that comes from git or a folder. */
export function dependencyScripts(dir: string, needs?: Needs): InstallScript[] {
  const ranges = { ...needs?.dependencies, ...needs?.optionalDependencies };
  return packageFoldersIn(join(dir, 'node_modules')).packages.flatMap(({ name, place }) => [
    ...scriptsAt(place, name, /^(?!npm:).*[:/]/.test(ranges[name] ?? '')),
    ...dependencyScripts(place),
  ]);
}

/** Runs an npm command that runs scripts. */
export async function runScripts(args: string[], cwd: string, id: string, { signal, scratch }: Job): Promise<void> {
  const hint = "Scripts run without devDependencies. Install a built copy, or tell the plugin's author.";
  const failure = { code: 'dependencies_failed', message: `An install script of ${id} failed`, hint } as const;
  await npm(args, { cwd, signal, scripts: true, scratch, failure });
}

export async function runOwnScript({ package: id, event }: InstallScript, dir: string, job: Job): Promise<void> {
  job.progress(`Running the ${event} script of ${id}`);
  // With `--ignore-scripts`, npm runs the named script alone, without its `pre` and `post`.
  await runScripts(['run', '--ignore-scripts', '--if-present', event], dir, id, job);
}
