import { hasCredentials } from '@tenon/core/internal';
import { readableRecord } from './home/copies.js';
import type { UserPlugin } from './home/user-plugins.js';
import type { InstallerOptions } from './options.js';
import { withoutPasswords } from './sources/source.js';
import type { Source } from './sources/table.js';

/** Another range, tag or commit is the same source. */
function placeOf({ kind, spec }: Source): string {
  const version = kind === 'npm' ? /(?<!^)@[^/]*$/ : kind === 'git' ? /#.*/ : '';
  return `${kind} ${withoutPasswords(spec).replace(version, '')}`;
}

function sourceOf({ copy, dir }: UserPlugin): Source | undefined {
  if (copy) return readableRecord(copy)?.origin;
  return dir === undefined ? undefined : { kind: 'folder', spec: dir };
}

/** Tells the caller if `source` would replace a plugin that came from elsewhere. */
export async function announceTakeover(
  occupant: UserPlugin | undefined,
  source: Source,
  { home, onTakeover }: InstallerOptions,
): Promise<void> {
  const old = occupant && sourceOf(occupant);
  // An upload's name says nothing of where it came from.
  if (!occupant || (old && source.kind !== 'upload' && placeOf(old) === placeOf(source))) return;
  const { id } = occupant;
  const [from, to] = [old && withoutPasswords(old.spec), withoutPasswords(source.spec)];
  await onTakeover?.({ id, from, to, hasCredentials: hasCredentials(home, id) });
}
