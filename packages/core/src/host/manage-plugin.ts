// Switching a plugin and opening its settings, by the same rules from every interface.
import { setPluginEnabled } from '../config/edit-config.js';
import type { PluginInfo } from '../registry/plugin-info.js';
import { unknownPlugin } from '../registry/plugin-names.js';
import type { PluginSettings } from '../settings/plugin-settings.js';
import { createHost, type Host } from './create-host.js';
import { findPlugins } from './inspect.js';
import type { HostOptions } from './options.js';
import { notifyPlugin, tryPlugin, withEnabled } from './try-plugin.js';

type WithHome = HostOptions & { home: string };

/** Of the plugins with this id, the one that counts. */
export function pluginWithId(plugins: readonly PluginInfo[], id: string): PluginInfo {
  const twins = plugins.filter((plugin) => plugin.id === id);
  const plugin = twins.find(({ state }) => !['shadowed', 'untrusted', 'disabled'].includes(state)) ?? twins[0];
  return plugin ?? unknownPlugin(id);
}

const isEnabled = async (options: HostOptions, id: string) =>
  (await findPlugins(options)).some((plugin) => plugin.id === id && plugin.enabled);

/** Turns a plugin on and runs its `onEnable`, unless it is a guard that cannot start. `tried` is how its start went. */
export async function enablePlugin(options: WithHome, id: string): Promise<{ tried: PluginInfo; isRefused: boolean }> {
  // An enabled guard that cannot start would deny every call that it should have judged.
  const tried = await tryPlugin(options, { id });
  const isRefused = tried.guard && (tried.state === 'failed' || tried.state === 'skipped');
  if (!isRefused) {
    const wasOn = await isEnabled(options, id);
    await setPluginEnabled(options.home, id, true);
    if (!wasOn) await notifyPlugin(options, id, 'onEnable');
  }
  return { tried, isRefused };
}

/** Turns a plugin off, calls `onceOff`, and then runs the plugin's `onDisable`. */
export async function disablePlugin(options: WithHome, id: string, onceOff?: () => unknown): Promise<void> {
  const wasOn = await isEnabled(options, id);
  // First, so that the way out of a broken plugin never depends on loading one.
  await setPluginEnabled(options.home, id, false);
  await onceOff?.();
  if (wasOn) await notifyPlugin(options, id, 'onDisable');
}

/** Does some work on a plugin's settings. No hook runs, and it may be off: a setting is often what it lacks to start. */
export async function withSettings<T>(
  options: HostOptions,
  id: string,
  work: (settings: PluginSettings, host: Host) => Promise<T>,
): Promise<T> {
  const host = await createHost({ ...withEnabled(options, id), startup: 'on-use' });
  try {
    return await work(host.settings(id), host);
  } finally {
    await host.close();
  }
}
