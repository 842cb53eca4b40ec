import { lstatSync } from 'node:fs';
import { fail, isSwitchedOff, setPluginEnabled } from '@tenon/core/internal';
import { type Origin, retire, writeRecord } from './home/copies.js';
import { exclusively } from './home/exclusively.js';
import { noteInLedger } from './home/ledger.js';
import { pointAt } from './home/links.js';
import { placeFor } from './home/place.js';
import { type UserPlugin, userPlugins } from './home/user-plugins.js';
import type { Installed } from './outcome.js';

/** The plugin that one of this name would replace. Throws if that would lose files, or leave two of one name. */
export function occupantFor(home: string, id: string): UserPlugin | undefined {
  const place = placeFor(home, id);
  const twins = userPlugins(home).filter((plugin) => plugin.id === id);
  const byHand = twins.find((twin) => twin.how === 'dropped' || twin.place !== place);
  if (byHand) {
    const hint = `Move it away, or run "tenon plugin uninstall ${id}", which keeps its files.`;
    fail('name_taken', `${id} is already in ${byHand.place}, which was put there by hand`, hint);
  }
  if (twins.length === 0 && lstatSync(place, { throwIfNoEntry: false })) {
    fail('name_taken', `${id} would go in ${place}, which holds something else`, 'Rename or remove that.');
  }
  return twins[0];
}

export interface Swap {
  id: string;
  dir: string;
  /** Absent for a link to the user's own folder. */
  installed?: { copy: string; origin: Origin };
  mustBeOff: boolean;
  /** For an update, the origin's plugin: the swap is off if another run has removed or replaced it. */
  onlyOver?: UserPlugin;
}

/** Puts a verified plugin in place, in one step, and then turns it on, unless this is an update. */
export function swapIn(
  home: string,
  { id, dir, installed, mustBeOff, onlyOver }: Swap,
): Promise<Pick<Installed, 'replaced' | 'turnedOn'>> {
  return exclusively(home, async () => {
    const previous = occupantFor(home, id);
    if (onlyOver && previous?.dir !== onlyOver.dir) {
      fail('install_refused', `${id} was changed by another command during this update`, 'See: tenon plugin list');
    }
    await noteInLedger(home, id, 'installed');
    if (mustBeOff) await setPluginEnabled(home, id, false);
    if (installed) await writeRecord(installed.copy, id, installed.origin);
    if (previous?.copy) retire(previous.copy);
    pointAt(placeFor(home, id), dir, installed ? 'relative' : 'absolute');
    const turnedOn = !mustBeOff && !onlyOver && isSwitchedOff(home, id);
    if (turnedOn) await setPluginEnabled(home, id, undefined);
    return { replaced: previous, turnedOn };
  });
}
