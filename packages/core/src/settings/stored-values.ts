import type { SettingSection } from '@tenon/sdk';
import type { ConfigLayers, Layered } from '../config/config.js';
import type { ConfigLayer } from '../config/layer.js';
import type { SettingOutline } from '../definition/outline.js';
import type { Candidate } from '../discovery/candidate.js';

export type SettingSource = keyof ConfigLayers;

// In order of precedence. A project's `config` values count only for its own plugins, and never its credentials.
const SOURCES: Record<SettingSection, SettingSource[]> = {
  credentials: ['option', 'credentials', 'user'],
  config: ['option', 'user', 'project'],
  projectConfig: ['option', 'project', 'user'],
};

export function sourcesFor(section: SettingSection, plugin: Candidate): SettingSource[] {
  const isOpenToProject = section === 'projectConfig' || plugin.source === 'project';
  return SOURCES[section].filter((source) => source !== 'project' || isOpenToProject);
}

export function settingsIn(layer: ConfigLayer, id: string): Record<string, unknown> {
  return layer.values.plugins?.[id]?.settings ?? {};
}

export interface StoredValue {
  value: unknown;
  source: SettingSource | 'default';
}

/** A setting as it is written, and where. */
export function storedValue(
  { layers, ownLayer }: Layered,
  plugin: Candidate,
  { key, section, variable }: Pick<SettingOutline, 'key' | 'section' | 'variable'>,
): StoredValue | undefined {
  for (const source of sourcesFor(section, plugin)) {
    const layer = source === 'project' && section === 'config' ? ownLayer(plugin) : layers[source];
    const settings = settingsIn(layer, plugin.id);
    if (Object.hasOwn(settings, key) && settings[key] !== undefined) return { value: settings[key], source };
  }
  return variable === undefined ? undefined : { value: `\${env:${variable}}`, source: 'default' };
}

/** The variable that a `${env:NAME}` names. */
export function variableIn(value: unknown): string | undefined {
  return typeof value === 'string' ? /^\$\{env:([^{}=]+)\}$/.exec(value)?.[1] : undefined;
}

/** A credential's value. An empty variable counts as unset. */
export function dereference(value: unknown, env: NodeJS.ProcessEnv): unknown {
  const variable = variableIn(value);
  return variable === undefined ? value : env[variable] || undefined;
}
