import type { PluginSource } from '../discovery/candidate.js';
import type { PluginRecord } from '../registry/plugin-record.js';
import { addStoredCredentials } from '../settings/resolve-settings.js';
import { type Inventory, inventoryOf, publishManifest } from './inventory.js';
import type { HostOptions } from './options.js';
import { Runtime } from './runtime.js';
import { Surveyor } from './surveyor.js';

/**
 * What a host with these options would have, without starting one. It imports only plugins that the cache does not
 * know (with `afresh`, all), and runs no hook: each `onInit` is taken to do what it did last time.
 */
export async function inspect(options: HostOptions = {}, { afresh = false } = {}): Promise<Inventory> {
  const runtime = await Runtime.assemble(options);
  const { registry, lifecycle, catalogue } = runtime;
  if (afresh) for (const plugin of registry.plugins) if (plugin.inputs) plugin.forgetOutline();
  const replayed = new Set<PluginRecord>();

  for (let before = -1; before !== replayed.size;) {
    before = replayed.size;
    await lifecycle.outlineAll();
    for (const plugin of registry.current.withHook('onInit')) {
      if (!plugin.lastStart || replayed.has(plugin)) continue;
      replayed.add(plugin);
      const { failure, facts, tools } = plugin.lastStart;
      if (failure) plugin.recallFailure(failure);
      for (const fact of facts) registry.facts.set(fact, plugin);
      plugin.replaceTools(tools);
    }
  }
  await catalogue.save();
  await publishManifest(runtime);
  return inventoryOf(runtime);
}

export interface FoundPlugin {
  id: string;
  source: PluginSource;
  enabled: boolean;
  /** Set for a mounted MCP server. */
  isServer?: boolean;
  /** Set for a plugin of a project around this one. */
  outerProject?: string;
}

/** The plugins that a host with these options would find. It imports nothing, so no plugin can stall it. */
export async function findPlugins(options: HostOptions = {}): Promise<FoundPlugin[]> {
  const surveyor = new Surveyor(options);
  const findings = await surveyor.exploreFirst();
  const { config } = surveyor.circumstances(findings);
  // For a program that masks its own output.
  if (options.secrets) addStoredCredentials(options.secrets, config, options.env ?? process.env);
  return findings.candidates.map((found) => ({
    id: found.id,
    source: found.source,
    enabled: config.isEnabled(found),
    isServer: found.isServer,
    outerProject: found.outerProject,
  }));
}
