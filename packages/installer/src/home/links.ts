import { mkdirSync, realpathSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';

/** Discovery passes over a name that starts with a dot. Only the holder of the lock uses it. */
const NEXT_LINK = '.next-link';

/** Points `place` at `target` with one rename, so that a reader finds the old plugin or the new, and never neither. */
export function pointAt(place: string, target: string, style: 'relative' | 'absolute'): void {
  const parent = dirname(place);
  mkdirSync(parent, { recursive: true, mode: 0o700 });
  const next = join(parent, NEXT_LINK);
  rmSync(next, { force: true });
  // A junction, which Windows lets anyone make, is always absolute, and cannot be renamed over.
  const onWindows = process.platform === 'win32';
  symlinkSync(
    style === 'absolute' || onWindows ? target : relative(realpathSync.native(parent), target),
    next,
    'junction',
  );
  if (onWindows) rmSync(place, { force: true });
  renameSync(next, place);
}
