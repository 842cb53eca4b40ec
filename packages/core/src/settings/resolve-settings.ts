import type { Problem } from '@tenon/sdk';
import type { Config, Layered } from '../config/config.js';
import { ignored } from '../config/layer.js';
import type { SettingOutline } from '../definition/outline.js';
import { problem } from '../problems.js';
import type { PluginRecord } from '../registry/plugin-record.js';
import { sameJson, toJson } from '../support/json.js';
import { unknownKey } from '../support/shape.js';
import type { Secrets } from './secrets.js';
import { dereference, settingsIn, sourcesFor, storedValue, variableIn } from './stored-values.js';

export interface ResolvedSettings {
  values: Record<string, unknown>;
  /** Required settings that are unset and, once the plugin is imported, values that its schemas refuse. */
  problems: Problem[];
}

/** Settings, and all that they were worked out from. */
interface Resolution extends Pick<PluginRecord, 'outline' | 'definition'> {
  variables: (readonly [name: string, value: string | undefined])[];
  resolved: ResolvedSettings;
}

const NONE: ResolvedSettings = { values: {}, problems: [] };

/** Works out plugins' settings from the config, and tells `secrets` of each credential. */
export class SettingsResolver {
  readonly #known = new WeakMap<PluginRecord, WeakMap<Layered, Resolution>>();

  constructor(
    private readonly env: NodeJS.ProcessEnv,
    private readonly secrets: Secrets,
  ) {}

  resolve(plugin: PluginRecord, config: Layered): ResolvedSettings {
    const settings = plugin.outline?.settings;
    if (!settings?.length) return NONE;
    // Guards read their settings on every call, and their rules can be long.
    const known = this.#known.get(plugin)?.get(config);
    const isSame = known && known.outline === plugin.outline && known.definition === plugin.definition;
    if (isSame && known.variables.every(([name, value]) => this.env[name] === value)) return known.resolved;

    const stored = settings.map((setting) => storedValue(config, plugin.candidate, setting)?.value);
    const raw = stored.map((value, i) =>
      settings[i]?.section === 'credentials' ? dereference(value, this.env) : value,
    );
    const resolved: ResolvedSettings = { values: {}, problems: [] };
    settings.forEach((setting, i) => {
      const { key, section, required } = setting;
      const parsed = plugin.definition?.settings.get(key)?.parse(raw[i]) ?? { value: raw[i] };
      if (section === 'credentials') this.secrets.addCredential([raw[i], parsed.value], plugin.id);
      if (raw[i] === undefined && required) resolved.problems.push(unset(plugin.id, setting, variableIn(stored[i])));
      else if (parsed.why)
        resolved.problems.push(invalid(plugin.id, key, this.secrets.maskText(parsed.why, plugin.id)));
      else resolved.values[key] = parsed.value;
    });
    // A provider's usual variable holds a key even while a stored one stands before it.
    const names = [...stored.map(variableIn), ...settings.map(({ variable }) => variable)];
    for (const { variable } of settings) if (variable) this.secrets.addCredential(this.env[variable], plugin.id);
    const variables = names.flatMap((name) => name ?? []).map((name) => [name, this.env[name]] as const);
    const resolution = { outline: plugin.outline, definition: plugin.definition, variables, resolved };
    this.#known.set(plugin, (this.#known.get(plugin) ?? new WeakMap()).set(config, resolution));
    return resolved;
  }

  /** `values`, less the credentials that only repeat what their variables hold. Storing one would replace its reference. */
  withoutEchoes(plugin: PluginRecord, config: Config, values: Record<string, unknown>): Record<string, unknown> {
    const current = this.resolve(plugin, config).values;
    const credentials = plugin.outline?.settings?.filter(({ section }) => section === 'credentials') ?? [];
    const isEcho = (key: string, value: unknown) =>
      value !== undefined &&
      sameJson(value, current[key]) &&
      credentials.some((own) => own.key === key && variableIn(storedValue(config, plugin.candidate, own)?.value));
    return Object.fromEntries(Object.entries(values).filter(([key, value]) => !isEcho(key, value)));
  }

  /** Changes when the plugin's settings do. */
  digest(plugin: PluginRecord, config: Config): string {
    return toJson(this.resolve(plugin, config));
  }

  collectSecrets(plugins: readonly PluginRecord[], config: Config): void {
    addStoredCredentials(this.secrets, config, this.env);
    for (const plugin of plugins) this.resolve(plugin, config);
  }
}

function unset(id: string, { key }: SettingOutline, variable: string | undefined): Problem {
  const command = `tenon config set ${id} ${key}`;
  if (variable === undefined) return problem('missing', `The setting "${key}" of ${id} is not set`, `Run: ${command}`);
  const message = `The setting "${key}" of ${id} names the variable ${variable}, which is not set`;
  return problem('missing', message, `Set ${variable}, or run: ${command}`);
}

function invalid(id: string, key: string, why: string): Problem {
  return problem(
    'setting_invalid',
    `The setting "${key}" of ${id} is invalid: ${why}`,
    `Run: tenon config set ${id} ${key}`,
  );
}

/** What the config files say of a plugin's settings to no effect, or should not say at all. */
export function misplacedSettings({ id, candidate, outline }: PluginRecord, { layers, ownLayer }: Config): Problem[] {
  const settings = outline?.settings ?? [];
  return (['option', 'user', 'project'] as const).flatMap((source) =>
    Object.entries(settingsIn(layers[source], id)).flatMap(([key, value]) => {
      const report = (why: string, hint: string) =>
        ignored(layers[source], ['plugins', id, 'settings', key], why, hint);
      const section = settings.find((setting) => setting.key === key)?.section;
      const move = `Remove it, and run: tenon config set ${id} ${key}`;
      if (!section) {
        const known = settings.map((setting) => setting.key);
        return report(
          known.length > 0 ? unknownKey(key, known) : 'is set, but the plugin has no settings',
          'It has no effect.',
        );
      }
      if (!sourcesFor(section, candidate).includes(source))
        return report('cannot be set by a project, and is ignored', move);
      if (source === 'project' && section === 'config' && !sameJson(value, settingsIn(ownLayer(candidate), id)[key]))
        return report("can be set only by the plugin's own project, and is ignored", move);
      const isExposed = section === 'credentials' && source === 'user' && variableIn(value) === undefined;
      return isExposed
        ? { ...report('is a credential, in a file that is often shared', move), code: 'credential_exposed' }
        : [];
    }),
  );
}

/** Every stored credential is a secret, whether or not its plugin is installed, enabled or imported. */
export function addStoredCredentials(secrets: Secrets, config: Config, env: NodeJS.ProcessEnv): void {
  for (const [id, { settings = {} }] of Object.entries(config.layers.credentials.values.plugins ?? {})) {
    for (const value of Object.values(settings)) secrets.addCredential(dereference(value, env), id);
  }
}
