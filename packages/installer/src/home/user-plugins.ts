import { existsSync, lstatSync, realpathSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { homeLayout, readPluginFolder } from '@tenon/core/internal';
import { copiesIn } from './copies.js';
import { packagesIn } from './paths.js';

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
  return packagesIn(homeLayout.plugins(home))
    .filter(({ name }) => name !== 'node_modules' && name !== '__MACOSX')
    .map(({ name, place }) => {
      const dir = existsSync(place) ? realpathSync(place) : undefined;
      const copy = copies.find((candidate) => dir && candidate === dirname(dir));
      const isLink = lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink() ?? true;
      const { id, version } = readPluginFolder(place);
      const how = copy ? 'installed' : isLink ? 'linked' : 'dropped';
      return { id: id === basename(place) ? name : id, version, place, dir, how, copy };
    });
}
