// Starting one plugin in a short-lived host of its own.
import { readPluginFolder } from '../discovery/read-plugin-folder.js';
import { describePlugin, type PluginInfo } from '../registry/plugin-info.js';
import { unknownPlugin } from '../registry/plugin-names.js';
import type { PluginRecord } from '../registry/plugin-record.js';
import { readText } from '../storage/read-text.js';
import type { HostOptions } from './options.js';
import { Runtime } from './runtime.js';
import { Supervisor } from './supervisor.js';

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
