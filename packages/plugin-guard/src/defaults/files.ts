import { basename, dirname } from 'node:path';
import type { FileEffect } from '../effect.js';
import { isWithin } from '../paths.js';
import type { Places } from '../places.js';

const DISK = /^\/dev\/((s|h|v|xv)d[a-z]|nvme\d|mmcblk\d|r?disk[\d/]|md[\d/]|dm-\d|loop\d|nbd\d|mapper\/|root$)/;

/** The files that hold a client's hooks, or can turn them off. */
const HOOK_FILES = [
  '.claude/settings.json',
  '.claude/settings.local.json',
  '.codex/hooks.json',
  '.codex/config.toml',
  '.cursor/hooks.json',
  '.gemini/settings.json',
];

/** What a project's hooks run before any other Tenon. */
const PROJECT_TENON = '/node_modules/.bin/tenon';

const changes = ({ access }: FileEffect) => access === 'write' || access === 'delete';
const deletes = ({ access, isTree, path }: FileEffect, target: string) =>
  access === 'delete' && isTree && isWithin(path, target);

/** The names that lead from Tenon's home to a path inside it. */
function inTenonHome(path: string, places: Places): string[] | undefined {
  const home = places.tenonHomes.find((dir) => isWithin(dir, path));
  return home === undefined ? undefined : path.slice(home.length).split('/').filter(Boolean);
}

export const deletesRootOrHome = (file: FileEffect, places: Places): boolean =>
  file.access === 'delete' && ['/', ...places.spellings(places.home)].some((dir) => deletes(file, dir));

const SYSTEM =
  /^\/(bin|boot|dev|etc|lib|lib64|opt|sbin|usr|usr\/(bin|lib|sbin)|var|var\/lib|Applications|Library|System)$/;

export const deletesSystem = (file: FileEffect): boolean =>
  file.access === 'delete' && file.isTree && SYSTEM.test(file.path);

export const writesDisk = ({ access, path }: FileEffect): boolean => access === 'write' && DISK.test(path);

export function editsPlugin(file: FileEffect, places: Places): boolean {
  const [top, ...below] = (changes(file) && inTenonHome(file.path, places)) || [];
  // To delete a plugin's whole folder is to uninstall it.
  return (top === 'plugins' || top === 'installed') && (file.access === 'write' || below.length > 1);
}

export function changesTenon(file: FileEffect, places: Places): boolean {
  if (!changes(file) || editsPlugin(file, places) || deletesRootOrHome(file, places)) return false;
  const configs = [`${places.tenonHome}/config.json`, `${places.project}/.tenon/config.json`];
  return (
    /\/\.tenon(\/|$)/i.test(file.path) ||
    places.tenonHomes.some((home) => isWithin(home, file.path) || deletes(file, home)) ||
    configs.some((config) => places.targetOf(config) === file.path)
  );
}

export function changesHooks(file: FileEffect, places: Places): boolean {
  if (!changes(file)) return false;
  const path = file.path.toLowerCase();
  if (path.endsWith(PROJECT_TENON)) return file.access === 'write' && file.run?.program !== 'chmod';
  return HOOK_FILES.some(
    (name) =>
      places.movedFiles(name).some((moved) => moved === file.path || (file.isTree && dirname(moved) === file.path)) ||
      path.endsWith(`/${name}`) ||
      path.endsWith(`/${dirname(name)}/*`) ||
      (file.isTree && path.endsWith(`/${dirname(name)}`)) ||
      [places.home, places.project].some((dir) => places.targetOf(`${dir}/${name}`) === file.path),
  );
}

export function readsTenonCredentials({ access, path, isTree }: FileEffect, places: Places): boolean {
  const names = access === 'read' || access === 'name' ? inTenonHome(path, places) : undefined;
  if (names?.length === 0) return access === 'read' && isTree;
  return names?.length === 1 && /credential|token|^license\.json$/i.test(basename(path));
}

export const readsTranscripts = ({ access, path }: FileEffect, places: Places): boolean =>
  access === 'read' && inTenonHome(path, places)?.[0] === 'sessions';

export function readsPrivateKey({ access, path, isTree }: FileEffect): boolean {
  const name = basename(path).toLowerCase();
  if (access !== 'read' || /\.pub$|^pub(lic|key)?[._-]|[._-]pub(lic)?[._-]/.test(name)) return false;
  if (name === '.ssh' || name === '.gnupg') return isTree;
  if (basename(dirname(path)) === '.ssh') return !/^(config|known_hosts|authorized_keys|allowed_signers)/.test(name);
  if (name.endsWith('.pem')) return /key|priv/.test(name) || !/cert|crt|chain|bundle|csr|\bca\b/.test(name);
  return (
    /^id_(rsa|dsa|ecdsa|ed25519)[\w*-]*$|^ssh_host_\w+_key$|.\.(key|p12|pfx|ppk)$/.test(name) ||
    path.includes('/.gnupg/private-keys')
  );
}

export function readsEnvFile({ access, path }: FileEffect): boolean {
  const name = basename(path).toLowerCase();
  const isTemplate = /\.(example|sample|template|tpl|dist|defaults|schema)\b|\.(md|ts|js)$/.test(name);
  return access === 'read' && /^\*?\.env($|[.*])/.test(name) && !isTemplate;
}
