import type { Requirement } from '@tenon/sdk';
import { providerOf } from '../requirements/auth.js';
import { isBlocking } from '../requirements/check.js';
import type { PluginRecord } from './plugin-record.js';
import type { Snapshot } from './snapshot.js';

/** The chain of requirements that leads from one plugin to another, both included. Undefined if none does. */
export function requirementPath(
  snapshot: Snapshot,
  from: PluginRecord,
  to: PluginRecord,
  follows: (plugin: PluginRecord, requirement: Requirement) => boolean,
): PluginRecord[] | undefined {
  const reachedFrom = new Map<PluginRecord, PluginRecord | undefined>([[from, undefined]]);
  for (const plugin of reachedFrom.keys()) {
    if (plugin === to) {
      const path: PluginRecord[] = [];
      for (let step: PluginRecord | undefined = to; step; step = reachedFrom.get(step)) path.push(step);
      return path.reverse();
    }
    for (const requirement of plugin.requirements.filter((own) => follows(plugin, own))) {
      for (const next of snapshot.providersOf(requirement)) if (!reachedFrom.has(next)) reachedFrom.set(next, plugin);
    }
  }
  return undefined;
}

/** The plugins that come before a dependant. An optional requirement orders two only if that makes no circle. */
export function orderingProviders(
  snapshot: Snapshot,
  requirements: readonly Requirement[],
  dependant?: PluginRecord,
): PluginRecord[] {
  const circles = (provider: PluginRecord) => dependant && requirementPath(snapshot, provider, dependant, () => true);
  return requirements.flatMap((requirement) =>
    snapshot.providersOf(requirement).filter((provider) => !(requirement.optional && circles(provider))),
  );
}

/** The active plugins whose `onInit` must end before something with these requirements is used. */
export function initsBehind(
  snapshot: Snapshot,
  requirements: readonly Requirement[],
  of?: PluginRecord,
): PluginRecord[] {
  const providers = new Set<PluginRecord>();
  const add = (list: readonly Requirement[], dependant: PluginRecord | undefined) => {
    for (const provider of orderingProviders(snapshot, list, dependant)) {
      if (snapshot.isActive(provider) && provider !== of) providers.add(provider);
    }
  };
  add(requirements, of);
  const hasInit = (plugin: PluginRecord) => plugin.outline?.hooks.onInit !== undefined;
  // One with an `onInit` waits for its own providers.
  for (const provider of providers) if (!hasInit(provider)) add(provider.requirements, provider);
  return [...providers].filter(hasInit);
}

/** Whether one of these is unmet for want of something that an `onInit` could supply: a fact, or a tool. */
export function waitsOnAnInit(snapshot: Snapshot, requirements: readonly Requirement[]): boolean {
  const pending = new Set(requirements);
  for (const requirement of pending) {
    if (!isBlocking(requirement, snapshot)) continue;
    const { kind, name } = requirement;
    if (kind === 'tool' || (kind === 'runtime' && !providerOf(name))) return true;
    for (const own of snapshot.block(kind, name)?.requirements ?? []) pending.add(own);
    for (const provider of snapshot.providersOf(requirement)) {
      if (provider.failureIsRecalled) return true;
      for (const own of provider.requirements) pending.add(own);
    }
  }
  return false;
}

/** Whether a plugin that is not active might be, once every `onInit` has run. */
export function mayYetStart(snapshot: Snapshot, plugin: PluginRecord): boolean {
  const { state } = snapshot.statusOf(plugin);
  return state === 'skipped' ? waitsOnAnInit(snapshot, plugin.requirements) : plugin.failureIsRecalled;
}
