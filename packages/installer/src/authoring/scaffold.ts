import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { describeThrown, fail, statOf } from '@tenon/core/internal';
import validateName from 'validate-npm-package-name';
import { template } from './template.js';

const VENDOR = 'vendor';
// What a folder may hold and still be empty, as a new repository or a file manager leaves it.
const HARMLESS = new Set(['.git', '.DS_Store', 'LICENSE']);

export interface Scaffold {
  name: string;
  dir: string;
  files: string[];
}

export interface ScaffoldOptions {
  /** The package's name. Default: one made from the folder's. */
  name?: string;
  /** A folder with the tarballs of `@tenon/testing` and those of our packages that it needs. */
  kit: string;
}

/** Writes a new plugin into a folder that is empty or not there yet. */
export function scaffold(folder: string, options: ScaffoldOptions): Scaffold {
  const dir = resolve(folder);
  const name = options.name ?? nameFor(dir);
  const { errors = [], warnings = [] } = validateName(name);
  const [objection] = [...errors, ...warnings];
  if (objection) {
    fail('scaffold_refused', `"${name}" cannot name a package: ${objection}`, 'Give one with --name, such as notes.');
  }

  const tarballs = readdirSync(options.kit).sort();
  const kit = Object.fromEntries(tarballs.map((file) => [packageIn(file), `file:${VENDOR}/${file}`]));
  const files = template({ name, kit });
  if (existsSync(dir) && !(statSync(dir).isDirectory() && readdirSync(dir).every((each) => HARMLESS.has(each)))) {
    const message = `Cannot create ${dir}: it is there already, and is not an empty folder`;
    fail('scaffold_refused', message, 'Name a new folder that you can write.');
  }
  try {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(dir, path)), { recursive: true });
      writeFileSync(join(dir, path), text);
    }
    cpSync(options.kit, join(dir, VENDOR), { recursive: true });
  } catch (error) {
    // Half a scaffold would be in the way of the next try.
    for (const made of statOf(dir) ? readdirSync(dir).filter((each) => !HARMLESS.has(each)) : []) {
      rmSync(join(dir, made), { recursive: true, force: true });
    }
    const hint = 'Check the free space and the permissions there, or name another folder.';
    fail('scaffold_refused', `Cannot create ${dir}: ${describeThrown(error)}`, hint);
  }
  return { name, dir, files: [...Object.keys(files), ...tarballs.map((file) => `${VENDOR}/${file}`)] };
}

const nameFor = (dir: string) =>
  basename(dir)
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^a-z0-9._-]+/g, '-')
    .replace(/^[._-]+|-+$/g, '');

const packageIn = (tarball: string) => tarball.replace(/^tenon-(.+?)-\d+\.\d+\.\d+.*$/, '@tenon/$1');
