import { type GuardHookName, TEXT_HOOKS, type TextPassage, type ToolOutline } from '../definition/outline.js';
import { type Blocker, blockersIn } from '../registry/blockers.js';
import { initsBehind, mayYetStart, waitsOnAnInit } from '../registry/dependencies.js';
import type { Entry } from '../registry/name-table.js';
import type { PluginRecord } from '../registry/plugin-record.js';
import type { Snapshot } from '../registry/snapshot.js';
import { mayMendGuards } from './down-guards.js';
import { PASSAGES, type Passage, reaches } from './route.js';

/** Who takes part in a call, as far as one snapshot can tell. */
export class Participants {
  /** The tool. Undefined if there is none, or if it is another program's. */
  readonly entry: Entry<ToolOutline> | undefined;
  readonly blockers: Blocker[];
  readonly isForeign: boolean;
  readonly isBlocked: boolean;

  constructor(
    readonly snapshot: Snapshot,
    readonly name: string,
    private readonly passage: Passage,
  ) {
    this.isForeign = passage !== 'own';
    this.entry = this.isForeign ? undefined : snapshot.tools.find(name);
    this.blockers = blockersIn(snapshot).filter(({ reach }) =>
      passage in TEXT_HOOKS ? reach[passage as TextPassage] : reaches(reach.tools, name),
    );
    this.isBlocked = this.blockers.length > 0 && !mayMendGuards(name, this.blockers);
  }

  get #hooks(): readonly GuardHookName[] {
    return PASSAGES[this.passage];
  }

  with(hook: GuardHookName): PluginRecord[] {
    if (!this.#hooks.includes(hook)) return [];
    return this.snapshot.withHook(hook).filter((plugin) => reaches(plugin.outline?.hooks[hook], this.name));
  }

  /** The plugins that must be running, in registration order. */
  needed(): PluginRecord[] {
    const { snapshot, entry, name, isForeign } = this;
    if (this.isBlocked) return [];
    // One that set this tool in its last `onInit` will do so again, and may then own the name.
    const setIt = (plugin: PluginRecord) => plugin.lastStart?.tools?.tools.some(({ listed }) => listed.name === name);
    const setters = isForeign ? [] : snapshot.withHook('onInit').filter(setIt);
    if (!entry && !isForeign) return setters;
    const needed = new Set([
      ...setters,
      ...(entry ? [entry.plugin] : []),
      ...this.#hooks.flatMap((hook) => this.with(hook)),
      ...initsBehind(snapshot, entry?.outline.requirements ?? []),
      // A required plugin could still fail in its `onInit`.
      ...snapshot.withHook('onInit').filter(({ id }) => snapshot.circumstances.config.required.includes(id)),
    ]);
    return snapshot.inOrder(needed);
  }

  /** Guards whose globs the cache may have wrong. A guard is never skipped on a guess. */
  unconfirmed(): PluginRecord[] {
    if (this.isBlocked || !(this.entry || this.isForeign)) return [];
    const guards = new Set(this.#hooks.flatMap((hook) => this.snapshot.withHook(hook)));
    return [...guards].filter(({ definition, outline }) => !definition && outline?.computedReach);
  }

  /** Whether the call cannot go on, and a plugin that is locked may be why. */
  waitsOnALicence(): boolean {
    const { snapshot, entry, isForeign, isBlocked } = this;
    const isStuck = isBlocked || !(entry || isForeign);
    return isStuck && snapshot.inState('locked').length > 0;
  }

  /** Whether the call lacks something that an `onInit`, not yet run, could supply. */
  waitsOnAnInit(): boolean {
    const { snapshot, entry, blockers } = this;
    if (blockers.length > 0) return blockers.some(({ plugin }) => plugin && mayYetStart(snapshot, plugin));
    if (entry || this.isForeign) return waitsOnAnInit(snapshot, entry?.outline.requirements ?? []);
    const owner = snapshot.tools.claimTo(this.name)?.plugin;
    return owner ? mayYetStart(snapshot, owner) : true;
  }
}
