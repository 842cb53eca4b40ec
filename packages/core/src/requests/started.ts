import type { Requirement } from '@tenon/sdk';
import type { Runtime } from '../host/runtime.js';
import type { Instance } from '../lifecycle/instance.js';
import { TenonError } from '../problems.js';
import { initsBehind, mayYetStart, waitsOnAnInit } from '../registry/dependencies.js';
import { whyNotActive } from '../registry/plugin-info.js';
import type { PluginRecord } from '../registry/plugin-record.js';
import { checkRequirement } from '../requirements/check.js';

export type Starter = Pick<Runtime, 'registry' | 'lifecycle' | 'gate'>;

/** Starts the plugin behind a block, and whatever the block requires. Throws a `TenonError` if it cannot run. */
export async function started(
  { registry, lifecycle, gate }: Starter,
  plugin: PluginRecord,
  requirements: readonly Requirement[],
  subject: string,
  waiter?: Instance,
): Promise<Instance> {
  const [fault] = registry.circumstances.config.switchesUnknown ? registry.circumstances.faults : [];
  if (fault) throw new TenonError(fault);
  const refusal = await gate.refusalFor(plugin, subject);
  if (refusal) throw new TenonError(refusal);
  if (mayYetStart(registry.current, plugin) || waitsOnAnInit(registry.current, requirements))
    await lifecycle.runInits(waiter);
  await Promise.all(
    [plugin, ...initsBehind(registry.current, requirements)].map((needed) => lifecycle.start(needed, waiter)),
  );
  const { instance } = plugin;
  if (!instance || (instance.phase !== 'running' && instance !== waiter)) throw whyNotActive(registry.current, plugin);
  for (const requirement of requirements) {
    const unmet = !requirement.optional && checkRequirement(requirement, registry.current, subject);
    if (unmet) throw new TenonError(unmet);
  }
  return instance;
}
