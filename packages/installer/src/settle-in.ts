import { type HostOptions, type Inventory, inspect, type PluginInfo } from '@tenon/core';
import { notifyPlugin } from '@tenon/core/internal';
import type { Installed } from './outcome.js';

export interface Settled {
  inventory: Inventory;
  /** The plugin as a host with these options lists it. */
  listed: PluginInfo | undefined;
  enabled: boolean;
}

/** The last step of an install, once the person could give its settings: runs the `onEnable` of a plugin that is newly on. */
export async function settleIn(
  { plugin: { id }, replaced, turnedOn }: Installed,
  given: HostOptions,
): Promise<Settled> {
  const options = { ...given, announce: false };
  const inventory = await inspect(options);
  const listed = inventory.plugins().find((other) => other.id === id && other.source === 'user');
  const enabled = listed?.state !== 'disabled';
  if (enabled && (!replaced || turnedOn)) await notifyPlugin({ ...options, projectPath: undefined }, id, 'onEnable');
  return { inventory, listed, enabled };
}
