import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { projectConfigPath } from '../config/layer.js';
import type { Snapshot } from '../registry/snapshot.js';
import { homeLayout } from '../storage/home.js';
import { isDirectory, isOwnFile, realPathOf, upwardFrom } from '../support/paths.js';

/** The names that matter in each folder; `true` for anything that could be code, a skill or a folder. */
export type Interests = Map<string, Set<string> | true>;

/**
 * The folders whose entries decide what a host has. Each is watched on its own: the host knows exactly which files
 * were imported, and a recursive watch would take in every `node_modules`.
 */
export function interestsOf({ plugins, circumstances, access }: Snapshot, home: string | undefined): Interests {
  const interests: Interests = new Map();
  const file = (path: string) => {
    // A path that is not there yet is noticed from the nearest folder that is.
    const reachable = [...upwardFrom(path)].find((step) => interests.has(dirname(step)) || isDirectory(dirname(step)));
    if (!reachable) return;
    const names = interests.get(dirname(reachable)) ?? new Set<string>();
    interests.set(dirname(reachable), names === true || names.add(basename(reachable)));
  };
  const folder = (path: string) => (interests.has(path) || isDirectory(path) ? interests.set(path, true) : file(path));
  // People keep their config in a repository of dotfiles, behind a link.
  const linked = (path: string) => [path, realPathOf(path) ?? path].forEach(file);

  if (home) {
    for (const locate of [homeLayout.config, homeLayout.credentials, homeLayout.trust, homeLayout.reload])
      linked(locate(home));
    if (access.answer) linked(homeLayout.license(home));
    file(homeLayout.plugins(home));
    folder(homeLayout.plugins(home));
    for (const scope of scopesIn(homeLayout.plugins(home))) folder(scope);
  }
  for (const { path: project } of circumstances.project ? [circumstances.project, ...circumstances.around] : []) {
    linked(projectConfigPath(project));
    for (const name of ['package.json', 'pnpm-workspace.yaml', 'pnpm-lock.yaml', 'package-lock.json'])
      file(join(project, name));
    folder(join(project, 'node_modules'));
  }
  for (const plugin of plugins.flatMap((known) => (known.rejectedEdit ? [known, known.rejectedEdit] : [known]))) {
    const { source, dir, place, entryAsDeclared, skillsDir } = plugin.candidate;
    if (source !== 'user' && source !== 'project') continue;
    file(place);
    if (!dir) continue;
    for (const path of [dir, skillsDir, join(dir, 'node_modules')]) if (path) folder(path);
    if (entryAsDeclared) folder(dirname(entryAsDeclared));
    for (const path of Object.keys(plugin.files)) {
      if (!isOwnFile(dir, path) && /[\\/]node_modules[\\/]/.test(path)) continue;
      folder(isDirectory(path) ? path : dirname(path));
    }
  }
  return interests;
}

function scopesIn(dir: string): string[] {
  try {
    return readdirSync(dir).flatMap((name) => (name.startsWith('@') ? join(dir, name) : []));
  } catch {
    return [];
  }
}
