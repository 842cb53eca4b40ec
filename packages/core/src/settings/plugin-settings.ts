import type { JsonSchema, Problem, SettingSection } from '@tenon/sdk';
import type { SettingOutline } from '../definition/outline.js';
import { TenonError } from '../problems.js';
import { whyNotActive } from '../registry/plugin-info.js';
import { unknownPlugin } from '../registry/plugin-names.js';
import type { PluginRecord } from '../registry/plugin-record.js';
import type { Registry } from '../registry/registry.js';
import type { Circumstances } from '../registry/standing.js';
import { MASK } from './secrets.js';
import { type SettingSource, storedValue, variableIn } from './stored-values.js';

import {
  refusedSettings,
  type SettingsSinks,
  settingNamed,
  type WriteOptions,
  writeSettings,
} from './write-settings.js';

/** A setting as a person may see it: a credential's value is the mask, or the reference that stands for it. */
export interface SettingView {
  key: string;
  section: SettingSection;
  required: boolean;
  schema: JsonSchema;
  value: unknown;
  source: SettingSource | 'default' | 'unset';
}

export interface PluginSettings {
  list(): Promise<SettingView[]>;
  get(key: string): Promise<SettingView>;
  /** Why `set` would refuse each value that it would refuse, by key. It stores nothing. */
  check(values: Record<string, unknown>, options?: WriteOptions): Promise<Record<string, Problem>>;
  set(values: Record<string, unknown>, options?: WriteOptions): Promise<void>;
  unset(key: string, options?: WriteOptions): Promise<void>;
}

interface SettingsSources extends SettingsSinks {
  registry: Registry;
  lifecycle: { import(plugin: PluginRecord): Promise<void> };
}

/** A plugin's settings, for a program that manages them. Setting one imports the plugin, for its schemas. */
export function settingsOf(id: string, sources: SettingsSources): PluginSettings {
  const { registry, lifecycle } = sources;
  const known = async (needs: 'outline' | 'definition') => {
    const plugin = registry.current.named(id) ?? unknownPlugin(id);
    const [fault] = registry.circumstances.config.faults;
    if (fault) throw new TenonError(fault);
    const { state } = registry.current.statusOf(plugin);
    // Requirements in the manifest are checked before import, as ever.
    const mayImport =
      !plugin.candidate.fault &&
      state !== 'untrusted' &&
      state !== 'disabled' &&
      (plugin.outline || registry.current.isClear(plugin));
    if (!plugin[needs] && mayImport) await lifecycle.import(plugin);
    if (!plugin[needs]) throw whyNotActive(registry.current, plugin);
    return plugin;
  };
  const write = async (values: Record<string, unknown>, needs: 'outline' | 'definition', options?: WriteOptions) =>
    writeSettings(await known(needs), values, registry.circumstances, sources, options);
  return {
    async list() {
      const plugin = await known('outline');
      return (plugin.outline?.settings ?? []).map((setting) => view(plugin, setting, registry.circumstances));
    },
    async get(key) {
      const plugin = await known('outline');
      return view(plugin, settingNamed(plugin, key), registry.circumstances);
    },
    check: async (values, options) =>
      refusedSettings(await known('definition'), values, registry.circumstances, sources, options),
    set: (values, options) => write(values, 'definition', options),
    unset: (key, options) => write({ [key]: undefined }, 'outline', options),
  };
}

function view({ candidate }: PluginRecord, setting: SettingOutline, { config }: Circumstances): SettingView {
  const { schema, section } = setting;
  const stored = storedValue(config, candidate, setting);
  if (!stored) return { ...setting, value: schema.default, source: 'default' in schema ? 'default' : 'unset' };
  const isSecret = section === 'credentials' && variableIn(stored.value) === undefined;
  return { ...setting, value: isSecret ? MASK : stored.value, source: stored.source };
}
