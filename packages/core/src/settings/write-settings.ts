import type { Problem } from '@tenon/sdk';
import { editConfig } from '../config/edit-config.js';
import type { ConfigFile } from '../config/format.js';
import { projectConfigPath } from '../config/layer.js';
import type { SettingOutline } from '../definition/outline.js';
import { fail, problemOf } from '../problems.js';
import { holdsHome } from '../project/find-project.js';
import type { PluginRecord } from '../registry/plugin-record.js';
import type { Circumstances } from '../registry/standing.js';
import { homeLayout } from '../storage/home.js';
import { didYouMean } from '../support/nearest.js';
import { MASK, type Secrets } from './secrets.js';
import { variableIn } from './stored-values.js';

export interface WriteOptions {
  /** Stores a `projectConfig` value as the user's default, for projects that do not set their own. */
  global?: boolean;
}

export interface SettingsSinks {
  home: string | undefined;
  secrets: Secrets;
  /** The host's own copy of its `config` option. With no home, values are kept there. */
  option: ConfigFile;
  refreshConfig(): void;
}

/** Checks all the values, then stores each where its section says. `undefined` unsets one. */
export async function writeSettings(
  plugin: PluginRecord,
  values: Record<string, unknown>,
  { project }: Circumstances,
  sinks: SettingsSinks,
  { global }: WriteOptions = {},
): Promise<void> {
  const { home, option } = sinks;
  const edits = new Map<string, [path: string[], value: unknown][]>();
  const changes = Object.entries(values).flatMap(([key, sent]) => {
    const change = changeFor(plugin, key, sent, global ? null : project?.path, sinks);
    if (!change) return [];
    const { value, files } = change;
    for (const [file, stores] of files) {
      edits.set(file, [
        ...(edits.get(file) ?? []),
        [['plugins', plugin.id, 'settings', key], stores ? value : undefined],
      ]);
    }
    return { key, value };
  });

  for (const [file, fileEdits] of edits) await editConfig(file, fileEdits);
  // A value from the option would otherwise go on hiding the one just stored.
  const settings = { ...option.plugins?.[plugin.id]?.settings };
  for (const { key, value } of changes) {
    if (home || value === undefined) delete settings[key];
    else settings[key] = value;
  }
  option.plugins = { ...option.plugins, [plugin.id]: { ...option.plugins?.[plugin.id], settings } };
  sinks.refreshConfig();
}

/** Why `writeSettings` would refuse each of these values that it would refuse, by key. */
export function refusedSettings(
  plugin: PluginRecord,
  values: Record<string, unknown>,
  { project }: Circumstances,
  sinks: SettingsSinks,
  { global }: WriteOptions = {},
): Record<string, Problem> {
  const refusals = Object.entries(values).flatMap(([key, sent]) => {
    try {
      changeFor(plugin, key, sent, global ? null : project?.path, sinks);
      return [];
    } catch (error) {
      return [[key, problemOf(error)]];
    }
  });
  return Object.fromEntries(refusals);
}

function changeFor(
  plugin: PluginRecord,
  key: string,
  sent: unknown,
  project: string | null | undefined,
  { home, secrets }: SettingsSinks,
) {
  const setting = settingNamed(plugin, key);
  // A form sends back the mask that it was shown.
  if (setting.section === 'credentials' && sent === MASK) return undefined;
  const value = sent === undefined ? undefined : storable(plugin, setting, sent, secrets);
  return { value, files: home ? filesFor(setting, home, project) : [] };
}

export function settingNamed({ id, outline }: PluginRecord, key: string): SettingOutline {
  const settings = outline?.settings ?? [];
  const keys = settings.map((setting) => setting.key);
  const found = settings.find((setting) => setting.key === key);
  if (found) return found;
  // What follows an equals sign may be a secret.
  if (key.includes('=')) {
    fail('unknown_setting', `${id} has no setting "${key.split('=')[0]}=…"`, 'Write KEY VALUE, with a space between.');
  }
  const hint =
    didYouMean(key, keys).trim() || (keys.length > 0 ? `It has: ${keys.join(', ')}.` : 'It has no settings.');
  return fail('unknown_setting', `${id} has no setting "${key}"`, hint);
}

/** Each file to edit, and whether it gets the value or only loses an old one. `null` means no project on purpose. */
function filesFor(
  { key, section }: SettingOutline,
  home: string,
  project: string | null | undefined,
): [string, boolean][] {
  if (section === 'credentials')
    return [
      [homeLayout.credentials(home), true],
      [homeLayout.config(home), false],
    ];
  if (section === 'config' || project === null) return [[homeLayout.config(home), true]];
  if (project === undefined || holdsHome(project, home)) {
    const hint = 'Run this in a project, or pass --project DIR, or --global for a default.';
    fail('project_missing', `"${key}" is set for each project, and there is no project here`, hint);
  }
  return [[projectConfigPath(project), true]];
}

function storable(plugin: PluginRecord, { key, section }: SettingOutline, sent: unknown, secrets: Secrets): unknown {
  const refuse = (why: string, hint = 'Nothing was changed.') =>
    fail('setting_invalid', `That is no value for "${key}" of ${plugin.id}: ${why}`, hint);
  if (variableIn(sent) !== undefined) {
    return section === 'credentials' ? sent : refuse('only a credential can name a variable', 'Give the value itself.');
  }
  if (section === 'credentials') {
    if (sent === '') refuse('it is empty');
    secrets.addCredential(sent, plugin.id);
  }
  const parsed = plugin.definition?.settings.get(key)?.parse(sent);
  return !parsed || parsed.why
    ? refuse(secrets.maskText(parsed?.why ?? 'it is not loaded', plugin.id))
    : parsed.storable;
}
