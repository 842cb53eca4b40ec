import { fail } from '@tenon/core/internal';

export const LIMITS = { archiveMegabytes: 100, expandedMegabytes: 500, entries: 50_000 } as const;

const MEGABYTE = 2 ** 20;

function tooLarge(label: string, excess: string): never {
  return fail(
    'source_too_large',
    `${label} is over the limit of ${excess}`,
    'Leave out what the plugin does not need, or put it in a folder and run: tenon plugin link FOLDER',
  );
}

export function checkArchiveSize(label: string, bytes: number): void {
  if (bytes > LIMITS.archiveMegabytes * MEGABYTE) tooLarge(label, `${LIMITS.archiveMegabytes} MB for an archive`);
}

export function checkEntryCount(label: string, entries: number): void {
  if (entries > LIMITS.entries) tooLarge(label, `${LIMITS.entries.toLocaleString('en')} files and folders`);
}

/** Returns a function to call with the size of each entry, which throws once there is too much. */
export function tally(label: string): (bytes: number) => void {
  let entries = 0;
  let total = 0;
  return (bytes) => {
    checkEntryCount(label, ++entries);
    total += bytes;
    if (total > LIMITS.expandedMegabytes * MEGABYTE) tooLarge(label, `${LIMITS.expandedMegabytes} MB of files`);
  };
}
