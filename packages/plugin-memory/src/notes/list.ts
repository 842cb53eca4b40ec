import { type Dirent, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isHidden, isNoteName } from './ids.js';
import { isMissing } from './read.js';

interface Visitor {
  /** Called before a folder is read, with '' or a path that ends in `/`. */
  onFolder?(prefix: string): void;
  onProblem(problem: string): void;
}

/** Links count, so that reading them reports that they are not followed. */
export const mayBeNote = (name: string, entry: Pick<Dirent, 'isSymbolicLink'>) =>
  isNoteName(name) || entry.isSymbolicLink();

/** The paths of the notes in a folder and its subfolders, hidden ones aside. */
export function listNotes(folder: string, visitor: Visitor): string[] {
  const paths: string[] = [];
  const prefixes = [''];
  for (const prefix of prefixes) {
    visitor.onFolder?.(prefix);
    try {
      for (const entry of readdirSync(join(folder, prefix), { withFileTypes: true })) {
        if (isHidden(entry.name)) continue;
        if (entry.isDirectory()) prefixes.push(`${prefix}${entry.name}/`);
        else if (mayBeNote(entry.name, entry)) paths.push(prefix + entry.name);
      }
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      const problem = `${join(folder, prefix)} cannot be read: ${message}. Make it a folder that you can read.`;
      if (prefix === '' && code !== 'ENOENT') throw new Error(problem);
      if (!isMissing(error)) visitor.onProblem(problem);
    }
  }
  return paths;
}
