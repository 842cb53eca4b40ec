import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

export const readManifest = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/** The package folders directly inside `parent`, such as `packages` or `examples`. */
export const packagesIn = (parent) =>
  readdirSync(join(root, parent))
    .map((name) => join(root, parent, name))
    .filter((folder) => existsSync(join(folder, 'package.json')));

/** What a package exports with types: each subpath, with its source file and its declarations. */
export const typedEntries = (folder) =>
  Object.entries(readManifest(folder).exports ?? {})
    .filter(([, target]) => target.types)
    .map(([subpath, target]) => ({ subpath, source: target['@tenon/source'], types: target.types }));
