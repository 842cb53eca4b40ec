import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** The path of everything under `root`, with slashes. A link is listed, and not followed. */
export const entriesUnder = (root, prefix = '') =>
  readdirSync(join(root, prefix), { withFileTypes: true }).flatMap((entry) => {
    const path = prefix + entry.name;
    const found = { path, isFile: entry.isFile() };
    return entry.isDirectory() ? [found, ...entriesUnder(root, `${path}/`)] : [found];
  });

export const filesUnder = (root) => entriesUnder(root).flatMap(({ path, isFile }) => (isFile ? path : []));
