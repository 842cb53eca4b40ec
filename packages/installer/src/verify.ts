import { findPlugins, type PluginInfo, TenonError } from '@tenon/core';
import { fail, tryPlugin } from '@tenon/core/internal';
import { hostOptionsOf, type InstallerOptions } from './options.js';
import type { InstallScript } from './staging/scripts.js';

export interface Trial {
  id: string;
  dir: string;
  /** Whether the user has a plugin of this name already. */
  replaces: boolean;
  skippedScripts: readonly InstallScript[];
}

export interface Verdict {
  /** The plugin as it was when it was tried. */
  plugin: PluginInfo;
  /** It is a guard that cannot start: if it were on, it would deny every call that it should judge. */
  mustBeOff: boolean;
}

/** Faults that a setting, a variable or another plugin may yet cure. */
const START_FAULTS = ['init_failed', 'init_timeout'];

const loads = ({ state, problems }: PluginInfo) =>
  state === 'active' ||
  (state === 'skipped' && !problems.some(({ code }) => code === 'sdk_mismatch')) ||
  (state === 'failed' && problems.some(({ code }) => START_FAULTS.includes(code)));

/** Imports and starts a plugin. Throws unless it loads, and does no worse than the version that it would replace. */
export async function verify(
  { id, dir, replaces, skippedScripts }: Trial,
  options: InstallerOptions,
): Promise<Verdict> {
  options.onProgress?.(`Checking that ${id} loads`);
  const host = hostOptionsOf(options);
  const plugin = await tryPlugin(host, { dir });
  options.signal?.throwIfAborted();
  if (plugin.state === 'active' || plugin.state === 'locked') return { plugin, mustBeOff: false };
  const badConfig = plugin.problems.find(({ code }) => code === 'config_invalid');
  if (badConfig) throw new TenonError(badConfig);

  const refuse = (what: string, hint: string): never => {
    // A staged folder is about to go, so paths are given from the package's root.
    const causes = plugin.problems.map(({ message }) => message.replaceAll(`${dir}/`, '')).join('\n');
    const scripts = skippedScripts
      .map((script) => `\n  ${script.package} (${script.event}): ${script.command}`)
      .join('');
    return fail(
      'install_refused',
      `${id} ${what}, so nothing was changed.\n${causes}${scripts && `\nThese install scripts were not run:${scripts}`}`,
      scripts ? 'If it needs them and you trust them, run this again with --allow-scripts.' : hint,
    );
  };
  const fix = plugin.problems[0]?.hint ?? '';
  if (!loads(plugin)) refuse('does not load', fix);

  const current = replaces ? await currentVersion(id, options) : undefined;
  if (current?.state === 'active') {
    refuse(
      'works now, and its new version cannot start',
      `${fix} To take it as it is, first run: tenon plugin disable ${id}`,
    );
  }
  // A guard that is on and down is denying calls already. Only the user may lift that.
  return { plugin, mustBeOff: plugin.guard && !current?.guard };
}

/** The user's plugin of this name, freshly started, unless it is off. */
async function currentVersion(id: string, options: InstallerOptions): Promise<PluginInfo | undefined> {
  return (await isOn(id, options)) ? tryPlugin(hostOptionsOf(options), { id }) : undefined;
}

export async function isOn(id: string, options: InstallerOptions): Promise<boolean> {
  const found = await findPlugins(hostOptionsOf(options));
  return found.some((plugin) => plugin.id === id && plugin.source === 'user' && plugin.enabled);
}
