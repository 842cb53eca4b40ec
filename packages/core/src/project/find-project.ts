import { homedir, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { readPackageJson } from '../discovery/package-json.js';
import { dependsOnPlugin } from '../discovery/project-plugins.js';
import { fail } from '../problems.js';
import { defaultHome } from '../storage/home.js';
import { isDirectory, isFile, isInside, realPathOf, statOf, upwardFrom } from '../support/paths.js';

const PROJECT_MARKS = ['.tenon', 'package.json', 'pnpm-workspace.yaml'];
const STICKY = 0o1000;

/** The real path of a folder that was named as the project. */
export function projectAt(dir: string): string {
  const path = realPathOf(dir);
  if (!path || !isDirectory(path))
    fail('project_missing', `There is no folder at ${dir}`, "Give the project's folder.");
  return path;
}

/** Whether the `.tenon` in `dir` is a home, and so says nothing about a project. */
export function holdsHome(dir: string, home: string | undefined): boolean {
  const marker = realPathOf(join(dir, '.tenon'));
  return marker !== undefined && [home, defaultHome()].some((known) => known && realPathOf(known) === marker);
}

/** The nearest folder upward with `.tenon/`; else the workspace root; else the nearest package, by `packageAmong`. */
export function findProject(cwd: string, home: string): string | undefined {
  const folders = [...upwardFrom(projectAt(cwd))];
  return (
    folders.find((dir) => isDirectory(join(dir, '.tenon')) && !holdsHome(dir, home)) ??
    folders.find(isWorkspaceRoot) ??
    packageAmong(folders)
  );
}

/** A package with no plugins yields to one around it that has some, so that a repository's guards reach all of it. */
function packageAmong(folders: string[]): string | undefined {
  const packages: string[] = [];
  for (const dir of folders) {
    // A stray install in the user's home folder must not take over every project below it.
    if (packages.length > 0 && dir === realPathOf(homedir())) break;
    if (isFile(join(dir, 'package.json'))) packages.push(dir);
    if (packages.length > 0 && statOf(join(dir, '.git'))) break;
  }
  return (packages.length > 1 && packages.find(dependsOnPlugin)) || packages[0];
}

/** The folders above a project that may be projects too, nearest first, up to the top of its repository. */
export function foldersAround(project: string): string[] {
  const folders: string[] = [];
  for (let dir = project; dirname(dir) !== dir && !statOf(join(dir, '.git'));) {
    dir = dirname(dir);
    if (PROJECT_MARKS.some((name) => statOf(join(dir, name)))) folders.push(dir);
  }
  return folders.filter((dir) => !isCommonGround(dir));
}

/** What lies in such a folder was not put there for the projects below it, and perhaps not by their owner. */
function isCommonGround(dir: string): boolean {
  const isShared = ((statOf(dir)?.mode ?? 0) & STICKY) !== 0;
  return isShared || dir === realPathOf(tmpdir()) || isInside(dir, realPathOf(homedir()) ?? homedir());
}

function isWorkspaceRoot(dir: string): boolean {
  if (isFile(join(dir, 'pnpm-workspace.yaml'))) return true;
  try {
    return readPackageJson(dir)?.workspaces !== undefined;
  } catch {
    // It may be one, with guards. Taking it as the project gets its fault reported.
    return true;
  }
}
