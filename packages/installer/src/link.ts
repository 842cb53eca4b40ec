import { existsSync, realpathSync } from 'node:fs';
import { TenonError } from '@tenon/core';
import { fail, homeLayout, isInside, readPluginFolder } from '@tenon/core/internal';
import { sweep } from './home/sweep.js';
import { writingTo } from './home/writing-to.js';
import type { InstallerOptions } from './options.js';
import type { Installed } from './outcome.js';
import { pathOf, whatIsAt } from './sources/source.js';
import { occupantFor, swapIn } from './swap.js';
import { announceTakeover } from './takeover.js';
import { verify } from './verify.js';

/** Uses a plugin from its own folder, so that edits apply at once. Nothing is written there. */
export async function linkPlugin(folder: string, options: InstallerOptions): Promise<Installed> {
  const { home } = options;
  const path = pathOf(folder, options.cwd ?? process.cwd());
  if (whatIsAt(path) !== 'folder') {
    fail(
      'source_invalid',
      `${path} is not a folder`,
      'Give the folder of a plugin. For an archive, use: tenon plugin install',
    );
  }
  const dir = realpathSync.native(path);
  const managed = [homeLayout.plugins(home), homeLayout.installed(home)].filter(existsSync);
  if (managed.some((root) => isInside(realpathSync.native(root), dir))) {
    fail('source_invalid', `${path} is among Tenon's plugins already`, 'Link a folder that is kept elsewhere.');
  }
  const { id, fault } = readPluginFolder(dir);
  if (fault) throw new TenonError(fault);

  return writingTo(home, async () => {
    await sweep(home);
    const occupant = occupantFor(home, id);
    const replaces = occupant !== undefined;
    await announceTakeover(occupant, { kind: 'folder', spec: dir }, options);
    const { plugin, mustBeOff } = await verify({ id, dir, replaces, skippedScripts: [] }, options);
    const swapped = await swapIn(home, { id, dir, mustBeOff });
    return { plugin, origin: undefined, ...swapped, leftOff: mustBeOff, skippedScripts: [] };
  });
}
