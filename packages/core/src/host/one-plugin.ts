// What a program that manages plugins does to one of them, outside any running host.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Problem } from '@tenon/sdk';
import { GuardMemory } from '../catalogue/guard-memory.js';
import { editConfig, isSwitchedOff, setPluginEnabled } from '../config/edit-config.js';
import { fileLayer } from '../config/layer.js';
import { folderPlugin } from '../discovery/folder-plugins.js';
import { describePlugin, type PluginInfo } from '../registry/plugin-info.js';
import { unknownPlugin } from '../registry/plugin-names.js';
import type { PluginRecord } from '../registry/plugin-record.js';
import { settingsIn } from '../settings/stored-values.js';
import { fileNameFor, homeLayout } from '../storage/home.js';
import { readText } from '../storage/read-text.js';
import { editFile } from '../storage/stored-file.js';
import { isDirectory, isInside } from '../support/paths.js';
import type { HostOptions } from './options.js';
import { Runtime } from './runtime.js';
import { Supervisor } from './supervisor.js';

export interface PluginFolder {
  id: string;
  version?: string;
  dir?: string;
  entry?: string;
  skillsDir?: string;
  /** It is in the Agent Plugins format, and so is named by its plugin.json. */
  isAgentPlugin?: boolean;
  /** Why it cannot be loaded. */
  fault?: Problem;
}

/** Reads a folder as a plugin, running none of its code. */
export function readPluginFolder(folder: string): PluginFolder {
  const { id, version, dir, entry, skillsDir, isAgentPlugin, fault } = folderPlugin(folder, 'user');
  return { id, version, dir, entry, skillsDir, isAgentPlugin, fault };
}

/** The options for a short-lived, quiet host in which this plugin is on. */
export function withEnabled(options: HostOptions, id: string): HostOptions {
  const plugins = { ...options.config?.plugins, [id]: { ...options.config?.plugins?.[id], enabled: true } };
  return { ...options, config: { ...options.config, plugins }, announce: false, watch: false };
}

async function asIfEnabled<T>(
  options: HostOptions,
  id: string,
  work: (plugin: PluginRecord, runtime: Runtime, supervisor: Supervisor) => Promise<T>,
): Promise<T> {
  const runtime = await Runtime.assemble(withEnabled(options, id));
  const supervisor = new Supervisor(runtime, false);
  try {
    const plugin = runtime.registry.current.named(id) ?? unknownPlugin(id);
    return await work(plugin, runtime, supervisor);
  } finally {
    await supervisor.close();
  }
}

/**
 * Imports and starts a plugin as if it were enabled, then shuts it down, and says how that went.
 * A `dir` is tried as if it were the user's plugin of that name, on a scratch copy of its files and settings.
 */
export function tryPlugin(options: HostOptions, target: { id: string } | { dir: string }): Promise<PluginInfo> {
  const trial = 'dir' in target ? target.dir : undefined;
  const id = 'id' in target ? target.id : readPluginFolder(target.dir).id;
  return asIfEnabled({ ...options, trial }, id, async (named, { registry, lifecycle }, supervisor) => {
    if (named.requirements.length > 0 || registry.plugins.some((other) => other !== named && other.id === id)) {
      await lifecycle.outlineAll();
    }
    if (registry.current.unoutlined.includes(named)) await lifecycle.import(named);
    if (named.requirements.length > 0) await lifecycle.outlineAll();
    await supervisor.start(id);
    const tried = registry.plugins.find(({ candidate }) => candidate.isTrial) ?? registry.current.named(id);
    return describePlugin(registry.current, tried ?? named);
  });
}

/** Runs a plugin's `onEnable` or `onDisable`, if it has one, whether or not it is enabled. A failure is logged. */
export function notifyPlugin(options: HostOptions, id: string, hook: 'onEnable' | 'onDisable'): Promise<void> {
  return asIfEnabled(options, id, async (plugin, { lifecycle }, supervisor) => {
    // The user may be turning it off because it hangs, so it is not imported just to see whether it has the hook.
    const mayHave = plugin.outline ? plugin.outline.hooks[hook] : hook === 'onEnable' || mentions(plugin, hook);
    if (!mayHave || plugin.failure) return;
    await lifecycle.outlineAll();
    if (!plugin.outline?.hooks[hook]) return;
    await supervisor.start(id);
    await lifecycle.notify(plugin, hook);
  });
}

const mentions = ({ candidate }: PluginRecord, word: string) =>
  !candidate.fault && candidate.entry !== undefined && readText(candidate.entry)?.includes(word);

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

/** Has every running host that watches this home reload thoroughly. */
export function requestReload(home: string): Promise<void> {
  return editFile(homeLayout.reload(home), () => `${JSON.stringify({ version: 1, at: new Date() })}\n`);
}
