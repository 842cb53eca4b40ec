import { basename, join } from 'node:path';
import type { Problem } from '@tenon/sdk';
import { problem, problemOf } from '../problems.js';
import { brokenLink } from '../storage/broken-link.js';
import { realPathOf, upwardFrom } from '../support/paths.js';
import { isRecord } from '../support/values.js';
import { bareCandidate, type Discovery } from './candidate.js';
import { candidateFrom, manifestOf, sdkRangeOf } from './manifest.js';
import { dependenciesIn, type PackageJson, readPackageJson, stringField } from './package-json.js';
import { workspacePackages } from './workspace.js';

const DIRECT = ['dependencies', 'devDependencies'];

const isPlugin = (json: PackageJson) => manifestOf(json) !== undefined && sdkRangeOf(json) !== undefined;

/**
 * A project's direct dependencies that are plugins, then its workspace packages.
 * Of a package that cannot be read, only `wasGuard` can tell whether it matters.
 */
export async function projectPlugins(project: string, wasGuard: (place: string) => boolean): Promise<Discovery> {
  const found: Discovery = { candidates: [], notices: [] };
  const seen = new Set<string>();

  const unreadable = (place: string, id: string, fault: Problem | undefined, dir?: string) => {
    if (wasGuard(place)) {
      found.candidates.push({ ...bareCandidate(id, 'project', place), dir, fault: fault ?? notInstalled(id) });
    } else if (fault) found.notices.push(fault);
  };

  const consider = (place: string, dir: string | undefined, fallbackId: string) => {
    if (!dir) return unreadable(place, fallbackId, brokenLink(place));
    if (seen.has(dir)) return;
    seen.add(dir);
    try {
      const json = readPackageJson(dir);
      if (!json) return unreadable(place, fallbackId, undefined);
      if (isPlugin(json)) {
        found.candidates.push(candidateFrom({ source: 'project', place, dir, fallbackId, json }));
      } else if (wasGuard(place)) unreadable(place, fallbackId, noLongerAPlugin(dir), dir);
      else found.notices.push(...nearMiss(stringField(json, 'name') ?? fallbackId, json));
    } catch (error) {
      unreadable(place, fallbackId, problemOf(error), dir);
    }
  };

  const json = readPackageJson(project) ?? {};
  for (const [name] of dependenciesIn(json, DIRECT)) {
    consider(join(project, 'node_modules', name), installedDir(project, name), name);
  }
  for (const dir of await workspacePackages(project, json)) consider(dir, realPathOf(dir), basename(dir));
  return found;
}

export function dependsOnPlugin(project: string): boolean {
  try {
    return dependenciesIn(readPackageJson(project) ?? {}, DIRECT).some(([name]) => {
      const dir = installedDir(project, name);
      return dir !== undefined && isPlugin(readPackageJson(dir) ?? {});
    });
  } catch {
    // What cannot be read may be a guard. Loading the project gets its fault reported.
    return true;
  }
}

// A workspace may hoist a package to a folder above.
function installedDir(project: string, name: string): string | undefined {
  for (const dir of upwardFrom(project)) {
    const real = realPathOf(join(dir, 'node_modules', name));
    if (real) return real;
  }
  return undefined;
}

function noLongerAPlugin(dir: string): Problem {
  const message = `${join(dir, 'package.json')} has lost its manifest, or no longer names @tenon/sdk`;
  return problem('manifest_invalid', message, 'Restore its "plugin" field and that dependency.');
}

function notInstalled(id: string): Problem {
  return problem('entry_missing', `${id} is a dependency of this project, but is not installed`, 'Run npm install.');
}

function nearMiss(id: string, json: PackageJson): Problem[] {
  const manifest = manifestOf(json);
  if (isRecord(manifest) && 'entry' in manifest) {
    const message = `${id} has a plugin manifest, but does not name @tenon/sdk among its dependencies`;
    return [problem('not_a_plugin', message, 'If it is a Tenon plugin, add @tenon/sdk to its peerDependencies.')];
  }
  // Tenon's own libraries use the SDK and are no plugins.
  if (sdkRangeOf(json) === undefined || id.startsWith('@tenon/')) return [];
  const message = `${id} depends on @tenon/sdk, but has no plugin manifest`;
  return [problem('not_a_plugin', message, 'If it is a plugin, add "plugin": { "entry": … } to its package.json.')];
}
