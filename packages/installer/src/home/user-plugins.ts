import { lstatSync } from 'node:fs';
import { dirname } from 'node:path';
import { homeLayout, packageFoldersIn, readPluginFolder } from '@tenon/core/internal';
import { copiesIn } from './copies.js';

/** Something in the user's plugin directory. */
export interface UserPlugin {
  id: string;
  version: string | undefined;
  place: string;
  /** Its folder's real path. Undefined for a link that leads nowhere. */
  dir: string | undefined;
  /** `dropped` is a real folder, put there by hand: it may be the only copy of someone's work. */
  how: 'installed' | 'linked' | 'dropped';
  /** For an installed plugin, the folder that holds it and its record. */
  copy: string | undefined;
}

export function userPlugins(home: string): UserPlugin[] {
  const copies = copiesIn(home).map(({ copy }) => copy);
  return packageFoldersIn(homeLayout.plugins(home)).packages.map(({ name, place }) => {
    const { id, version, dir } = readPluginFolder(place, name);
    const copy = copies.find((candidate) => dir && candidate === dirname(dir));
    const isLink = lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink() ?? true;
    return { id, version, place, dir, how: copy ? 'installed' : isLink ? 'linked' : 'dropped', copy };
  });
}
