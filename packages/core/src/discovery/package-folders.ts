import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describeThrown, fail, TenonError } from '../problems.js';
import { throwIfLinkIsBroken } from '../storage/broken-link.js';
import { isDirectory, isFile } from '../support/paths.js';

export interface PackageFolders {
  /** Each folder or link, even one that leads nowhere. `name` includes its scope. */
  packages: { name: string; place: string }[];
  files: string[];
}

/** Lists a folder that is laid out like `node_modules`, where `@scope` holds that scope's packages. */
export function packageFoldersIn(root: string): PackageFolders {
  const found: PackageFolders = { packages: [], files: [] };
  const scan = (dir: string, scope: string) => {
    for (const name of namesIn(dir)) {
      const place = join(dir, name);
      if (name.startsWith('.') || name === 'node_modules' || name === '__MACOSX') continue;
      if (isFile(place)) found.files.push(place);
      else if (!scope && name.startsWith('@') && !isFile(join(place, 'package.json'))) scan(place, `${name}/`);
      else found.packages.push({ name: scope + name, place });
    }
  };
  scan(root, '');
  return found;
}

/** A folder that is absent is empty. One that cannot be read, or is behind a broken link, is an error. */
export function namesIn(dir: string): string[] {
  try {
    if (isDirectory(dir)) return readdirSync(dir).sort();
    throwIfLinkIsBroken(dir);
    return [];
  } catch (error) {
    if (error instanceof TenonError) throw error;
    if ((error as NodeJS.ErrnoException).code === 'ENOTDIR') return [];
    return fail('file_invalid', `Cannot read ${dir}: ${describeThrown(error)}`, 'Make it a folder that you can read.');
  }
}
