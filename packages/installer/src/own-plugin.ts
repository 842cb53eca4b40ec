import { findPlugins, type HostOptions } from '@tenon/core';
import { fail, resolvePluginName } from '@tenon/core/internal';

/** The full name of one of `own`, the user's plugins. For a plugin from elsewhere, it throws what to do instead. */
export async function ownPluginId(
  options: HostOptions,
  name: string,
  own: readonly string[],
  verb: 'update' | 'uninstall',
): Promise<string> {
  const found = await findPlugins(options);
  const others = found.filter(({ source }) => source !== 'user');
  const id = resolvePluginName(name, [...own, ...others.map((other) => other.id)]);
  if (own.includes(id)) return id;

  const turnOff = `To turn it off, run: tenon plugin disable ${id}`;
  if (others.find((other) => other.id === id)?.source === 'bundled') {
    return fail('not_installed', `${id} comes with Tenon`, verb === 'update' ? 'Update Tenon itself.' : turnOff);
  }
  const hint = `Use the project's package manager, as in "npm ${verb} ${id}".${verb === 'update' ? '' : ` ${turnOff}`}`;
  return fail('not_installed', `${id} belongs to the project ${options.projectPath}`, hint);
}
