import { existsSync, lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, parse, resolve, sep } from 'node:path';
import { type FileEffect, isKnown } from './effect.js';

const MAX_LINKS = 40;
const MAX_PATH_CHARS = 4096;

const slashed = (path: string) => (sep === '/' ? path : path.replaceAll(sep, '/'));

/** Git Bash, where agents run commands on Windows, writes `C:/` as `/c/`. */
const withDrive = (path: string) =>
  sep === '/'
    ? path
    : path.replace(/^\/([a-z])(?:\/|$)|^([a-z]):[\\/]/i, (_, bash, own) => `${(bash ?? own).toUpperCase()}:/`);

/** A path with an unknown part is not tidied: `$X/..` could be anywhere. */
export function absolute(cwd: string, path: string): string {
  const whole = isAbsolute(path) || !isKnown(path.charAt(0)) ? path : `${cwd}/${path}`;
  return isKnown(whole) ? slashed(resolve(withDrive(whole))) : whole;
}

export const expandTilde = (path: string, home: string): string => path.replace(/^~(?=$|[\\/])/, () => home);

export const isWithin = (dir: string, path: string): boolean =>
  path === dir || path.startsWith(dir.endsWith('/') ? dir : `${dir}/`);

/** Follows links as far as the path exists. A link to nothing counts too, since a write creates its target. */
export function realPath(path: string, links = 0): string {
  if (!isKnown(path) || path.length > MAX_PATH_CHARS || links > MAX_LINKS) return path;
  try {
    if (existsSync(path)) return slashed(realpathSync.native(path));
    const { root } = parse(path);
    const names = slashed(path).slice(root.length).split('/');
    let reached = root;
    for (const [index, name] of names.entries()) {
      const here = join(reached, name);
      const stats = lstatSync(here, { throwIfNoEntry: false });
      if (!stats) return slashed(join(here, names.slice(index + 1).join('/')));
      reached = stats.isSymbolicLink() ? realPath(absolute(reached, readlinkSync(here)), links + 1) : here;
    }
    return slashed(reached);
  } catch {
    // The agent cannot follow it either.
    return path;
  }
}

/** A path as given and, if that differs, with its links followed. */
export const spellings = (path: string): string[] => [...new Set([path, realPath(path)])];

/** One effect for the path as written, and one more if links lead elsewhere. */
export function fileEffects(cwd: string, written: string, how: Omit<FileEffect, 'kind' | 'path'>): FileEffect[] {
  // `dir/*` stands for all of the folder.
  const folder = written.replace(/(^|\/)\*{1,2}\/?$/, '$1.');
  const isTree = how.isTree || (folder !== written && how.access === 'read');
  const target = isTree ? folder : written;
  const path = absolute(cwd, target);
  // Not tidied first: `link/..` is the parent of the link's target.
  const raw = isAbsolute(target) || !isKnown(path) ? withDrive(target) : `${cwd}/${target}`;
  // Deleting a link leaves its target, unless a slash follows it.
  const keepsTarget = how.access === 'delete' && !/(^|\/)\.{0,2}$/.test(target);
  const real = keepsTarget ? `${realPath(dirname(raw))}/${basename(raw)}` : realPath(raw);
  const paths = isKnown(path) ? new Set([path, absolute(cwd, real)]) : [path];
  return [...paths].map((each) => ({ kind: 'file', ...how, isTree, path: each }));
}
