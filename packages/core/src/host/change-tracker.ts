import type { TenonEvent } from '@tenon/sdk';
import type { PluginRecord } from '../registry/plugin-record.js';
import type { Snapshot } from '../registry/snapshot.js';
import { sameJson } from '../support/json.js';

/** Turns one snapshot after another into events. */
export class ChangeTracker {
  constructor(private last: Snapshot) {
    // A snapshot works these out when first asked, from plugins that may have changed by the next one.
    listsIn(last);
  }

  changesIn(snapshot: Snapshot): TenonEvent[] {
    const { last } = this;
    if (snapshot === last) return [];
    this.last = snapshot;
    const states = new Map(last.plugins.map((plugin) => [plugin.candidate.place, standingOf(last, plugin)]));
    const events: TenonEvent[] = snapshot.plugins
      .filter((plugin) => standingOf(snapshot, plugin) !== states.get(plugin.candidate.place))
      .map((plugin) => ({ type: 'plugin.changed', plugin: plugin.id, ...snapshot.statusOf(plugin) }));

    const [before, now] = [listsIn(last), listsIn(snapshot)];
    for (const type of Object.keys(now) as (keyof typeof now)[]) {
      const isSame =
        now[type].length === before[type].length && now[type].every((item, i) => sameJson(item, before[type][i]));
      if (!isSame) events.push({ type });
    }
    return events;
  }
}

// A plugin that loses its licence while it runs keeps its state.
const standingOf = (snapshot: Snapshot, plugin: PluginRecord) =>
  `${snapshot.statusOf(plugin).state} ${snapshot.isActive(plugin) && snapshot.access.refuses(plugin)}`;

function listsIn(snapshot: Snapshot): Record<`${'tools' | 'prompts' | 'resources'}.changed`, unknown[]> {
  return {
    'tools.changed': snapshot.listedTools(),
    'prompts.changed': snapshot.listedPrompts(),
    'resources.changed': snapshot
      .resources()
      .winners()
      .map(({ outline }) => outline.listed),
  };
}
