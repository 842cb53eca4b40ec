import { fail } from '@tenon/core/internal';
import { tally } from '../limits.js';

export interface Entry {
  path: string;
  size: number;
  type: 'file' | 'folder' | 'link' | 'device' | 'sparse file';
}

/** What archivers add, and npm's links to commands, which no import needs. */
const CLUTTER = /(^|\/)(__MACOSX|\.DS_Store|Thumbs\.db|\._[^/]*|node_modules\/\.bin)(\/|$)/;

export const isWanted = (path: string): boolean => !CLUTTER.test(path);

/** Returns a function to call with each entry before any is written. It throws if the archive must be refused. */
export function entryChecker(label: string): (entry: Entry) => void {
  const count = tally(label);
  const refuse = (path: string, what: string) =>
    fail(
      'archive_invalid',
      `${label} holds ${path}, which ${what}`,
      'Ask its author for one made by "tenon plugin pack".',
    );
  return ({ path, size, type }) => {
    count(size);
    if (/^([\\/]|[a-z]:)/i.test(path) || path.split(/[\\/]/).includes('..')) refuse(path, 'is outside its folder');
    if (isWanted(path) && type !== 'file' && type !== 'folder') refuse(path, `is a ${type}`);
  };
}
