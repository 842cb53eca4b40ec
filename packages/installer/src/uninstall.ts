import { mkdirSync, mkdtempSync, renameSync, rmdirSync, unlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { TenonError } from '@tenon/core';
import { forgetPlugin, homeLayout, namesIn, notifyPlugin } from '@tenon/core/internal';
import { copiesOf, removeCopy, retire } from './home/copies.js';
import { exclusively } from './home/exclusively.js';
import { noteInLedger, readLedger } from './home/ledger.js';
import { sweep } from './home/sweep.js';
import { type UserPlugin, userPlugins } from './home/user-plugins.js';
import { writingTo } from './home/writing-to.js';
import { hostOptionsOf, type InstallerOptions } from './options.js';
import { isOn } from './verify.js';

export interface Uninstalled {
  /** Where the user's own files still are: a link's target, or where a folder that was dropped in has been moved. */
  kept: string[];
}

/** The names that `uninstallPlugin` has something to remove for, even if their files are gone. */
export function uninstallable(home: string, { purge = false } = {}): string[] {
  const noted = Object.entries(readLedger(home)).filter(([, state]) => purge || state === 'installed');
  return [...userPlugins(home).map(({ id }) => id), ...noted.map(([id]) => id)];
}

/** Removes one of the user's plugins. Its settings and data stay unless `purge` is set. */
export function uninstallPlugin(id: string, options: InstallerOptions & { purge?: boolean }): Promise<Uninstalled> {
  const { home, purge = false } = options;
  const twins = () => userPlugins(home).filter((plugin) => plugin.id === id);
  return writingTo(home, async () => {
    if (twins().length > 0 && (await isOn(id, options))) await notifyPlugin(hostOptionsOf(options), id, 'onDisable');

    const { kept, copies } = await exclusively(home, async () => {
      const plugins = twins();
      for (const { copy } of plugins) if (copy) retire(copy);
      const kept = plugins.flatMap((plugin) => takeOut(plugin, home) ?? []);
      // After the link has gone: a purge forgets that it was off, which must not turn it on.
      await forgetPlugin(home, id, { purge }).catch((error: unknown) => {
        if (!(error instanceof TenonError)) throw error;
        const message = `${id} is removed, but its settings could not be updated: ${error.message}`;
        throw new TenonError({ code: error.code, message, hint: `${error.hint} Then run this again.` });
      });
      await noteInLedger(home, id, purge ? undefined : 'uninstalled');
      return { kept, copies: [...plugins.flatMap(({ copy }) => copy ?? []), ...copiesOf(home, id)] };
    });
    // Otherwise they are left to the sweep, since a running call may yet import from one.
    if (purge) for (const copy of copies) await removeCopy(copy);
    await sweep(home);
    return { kept };
  });
}

/** Returns where the user's own files are now, if it was made of any. */
function takeOut({ place, dir, how }: UserPlugin, home: string): string | undefined {
  let kept = how === 'linked' ? dir : undefined;
  if (how === 'dropped') {
    const removed = join(home, 'removed');
    mkdirSync(removed, { recursive: true, mode: 0o700 });
    kept = join(mkdtempSync(join(removed, `${basename(place)}-`)), basename(place));
    renameSync(place, kept);
  } else unlinkSync(place);

  const scope = dirname(place);
  if (scope !== homeLayout.plugins(home) && namesIn(scope).length === 0) rmdirSync(scope);
  return kept;
}
