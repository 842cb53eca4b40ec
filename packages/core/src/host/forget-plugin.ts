import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { GuardMemory } from '../catalogue/guard-memory.js';
import { editConfig, isSwitchedOff, setPluginEnabled } from '../config/edit-config.js';
import { fileLayer } from '../config/layer.js';
import { settingsIn } from '../settings/stored-values.js';
import { fileNameFor, homeLayout } from '../storage/home.js';
import { isDirectory, isInside } from '../support/paths.js';

export const hasCredentials = (home: string, id: string): boolean =>
  Object.keys(settingsIn(fileLayer(homeLayout.credentials(home)), id)).length > 0;

/** Drops what a home remembers of an uninstalled plugin. `purge` takes its settings and its data too. */
export async function forgetPlugin(home: string, id: string, { purge = false } = {}): Promise<void> {
  if (purge) await editConfig(homeLayout.config(home), [[['plugins', id], undefined]]);
  // The switch also keeps a project's plugin of this name off.
  else if (!isSwitchedOff(home, id)) await setPluginEnabled(home, id, undefined);
  const guards = new GuardMemory(home);
  guards.forget(id, (place) => isInside(homeLayout.plugins(home), place));
  await guards.save();
  if (!purge) return;

  await editConfig(homeLayout.credentials(home), [[['plugins', id], undefined]]);
  const projects = homeLayout.projects(home);
  for (const dir of [
    ...[homeLayout.pluginData, homeLayout.pluginCache, homeLayout.pluginStore].map((locate) => locate(home, id)),
    ...(isDirectory(projects) ? readdirSync(projects).map((project) => join(projects, project, fileNameFor(id))) : []),
  ]) {
    rmSync(dir, { recursive: true, force: true });
  }
}
