import { statOf } from '../support/paths.js';

export const ABSENT = 'absent';

/** Changes when the file does. npm gives every file the same mtime, so the inode and ctime count too. */
export function stampOf(path: string): string {
  const stats = statOf(path);
  if (!stats) return ABSENT;
  // pnpm hard-links one file into every project, and each install anywhere changes its ctime.
  const isShared = stats.isFile() && stats.nlink > 1;
  return `${stats.size} ${stats.mtimeMs} ${isShared ? '' : stats.ctimeMs} ${stats.ino}`;
}

/** Whether each file still has its stamp. Plugins share dependencies, so `seen` keeps the stamps taken so far. */
export function filesUnchanged(files: Record<string, string>, seen: Map<string, string>): boolean {
  for (const path in files) {
    if (!seen.has(path)) seen.set(path, stampOf(path));
    if (seen.get(path) !== files[path]) return false;
  }
  return true;
}
