import { basename, join } from 'node:path';
import type { Problem } from '@tenon/sdk';
import { fail, problem, problemOf } from '../problems.js';
import { brokenLink } from '../storage/broken-link.js';
import { isFile, realPathOf } from '../support/paths.js';
import { agentPlugin, isAgentPlugin } from './agent-plugin.js';
import { bareCandidate, type Candidate, type Discovery, type PluginSource } from './candidate.js';
import { candidateFrom, manifestOf } from './manifest.js';
import { packageFoldersIn } from './package-folders.js';
import { readPackageJson } from './package-json.js';

const BARE_ENTRIES = ['index.ts', 'index.js', 'index.mts', 'index.mjs', 'index.cts', 'index.cjs'];

/** Reads a folder that was put forward as a plugin: if it is none, that is a fault. */
export function folderPlugin(place: string, source: PluginSource, fallbackId = basename(place)): Candidate {
  const dir = realPathOf(place);
  const bare = { ...bareCandidate(fallbackId, source, place), dir };
  if (!dir) {
    return { ...bare, fault: brokenLink(place) ?? problem('entry_missing', `${place} is not there`, 'Restore it.') };
  }
  const index = () => BARE_ENTRIES.find((name) => isFile(join(dir, name)));
  try {
    const json = readPackageJson(dir) ?? {};
    if (manifestOf(json) === undefined && isAgentPlugin(dir, index() !== undefined)) return agentPlugin(bare, dir);
    const manifest = manifestOf(json) ?? { entry: index() ?? noEntry(dir) };
    return candidateFrom({ source, place, dir, fallbackId, json }, manifest);
  } catch (error) {
    return { ...bare, fault: problemOf(error) };
  }
}

function noEntry(dir: string): never {
  return fail(
    'manifest_invalid',
    `${dir} has no "plugin" field in a package.json, and no index.js or index.ts`,
    'Add "plugin": { "entry": "./index.js" } to its package.json.',
  );
}

/** The plugins in the user's directory, by name. */
export function userPlugins(root: string): Discovery {
  const { packages, files } = packageFoldersIn(root);
  const candidates = packages.map(({ name, place }) => folderPlugin(place, 'user', name));
  candidates.sort((a, b) => (a.id < b.id ? -1 : Number(a.id > b.id)));
  return { candidates, notices: files.flatMap(looseFile) };
}

function looseFile(place: string): Problem[] {
  if (!/\.([cm]?[jt]s|zip|tgz)$/.test(place)) return [];
  return [problem('not_a_plugin', `${place} is a file, and a plugin is a folder`, 'Put the plugin in its own folder.')];
}
