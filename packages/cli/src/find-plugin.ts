import { findPlugins } from '@tenon/core';
import { resolvePluginName } from '@tenon/core/internal';
import type { Invocation } from './invocation.js';

/** The full name of the plugin that the user means. No plugin is imported to find out. */
export async function pluginId(invocation: Invocation, name: string): Promise<string> {
  const found = await findPlugins(invocation.hostOptions({ mayAsk: false }));
  return resolvePluginName(
    name,
    found.map(({ id }) => id),
  );
}
