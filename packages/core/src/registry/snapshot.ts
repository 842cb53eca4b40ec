import type {
  BlockKind,
  ListedPrompt,
  ListedTool,
  PluginState,
  Problem,
  Requirement,
  RequirementKind,
} from '@tenon/sdk';
import { defaultBlock } from '../agent-blocks/selection.js';
import type {
  CommandOutline,
  HookName,
  PromptOutline,
  ResourceOutline,
  SkillOutline,
  ToolOutline,
} from '../definition/outline.js';
import { type BlockOutline, isBlockKind } from '../definition/outline.js';
import type { Access } from '../entitlement/access.js';
import type { FactTable } from '../lifecycle/facts.js';
import { problem } from '../problems.js';
import { providerOf } from '../requirements/auth.js';
import { isOnPath } from '../requirements/binaries.js';
import { type Block, checkRequirement, isBlocking, type World } from '../requirements/check.js';
import type { SettingsResolver } from '../settings/resolve-settings.js';
import { frozenCopy } from '../support/frozen.js';
import { once } from '../support/values.js';
import { agentBlocks, COMMANDS, PROMPTS, RESOURCES, SKILLS, toolsUnder } from './block-finders.js';
import { requirementPath } from './dependencies.js';
import { type BlockFinder, NameTable } from './name-table.js';
import type { PluginRecord } from './plugin-record.js';
import { type Circumstances, nameHolder, type Status, shadowedBy, withoutConsent } from './standing.js';

const LOADING = problem('loading', 'It is still loading', 'Try again in a moment.');

/** Every plugin's state at one moment, and what follows from it. Any change makes a new snapshot. */
export class Snapshot implements World {
  readonly tools: NameTable<ToolOutline>;
  readonly prompts: () => NameTable<PromptOutline>;
  readonly resources: () => NameTable<ResourceOutline>;
  readonly commands: () => NameTable<CommandOutline>;
  readonly skills: () => NameTable<SkillOutline>;
  /** Plugins that must be imported, or have their licence checked, before their state is known. */
  readonly unoutlined: PluginRecord[] = [];
  readonly listedTools: () => ListedTool[] = once(() => this.#listTools());
  readonly frozenTools: () => readonly ListedTool[] = once(() => Object.freeze(this.listedTools().map(frozenCopy)));
  /** The plugins' prompts, then their skills, which clients get as prompts too. */
  readonly listedPrompts: () => ListedPrompt[] = once(() => this.#listPrompts());
  readonly #statuses = new Map<PluginRecord, Status>();
  readonly #blocks = new Map<BlockKind, NameTable<BlockOutline>>();
  readonly #tableOfKind: (kind: BlockKind) => NameTable<BlockOutline>;
  /** The kinds whose default is being worked out, which a requirement may lead back to. */
  readonly #choosing = new Set<BlockKind>();
  readonly #byId = new Map<string, PluginRecord>();
  readonly #hooked = new Map<HookName, PluginRecord[]>();
  readonly #byState = new Map<PluginState, PluginRecord[]>();
  readonly #ranks = once(() => new Map(this.plugins.map((plugin, rank) => [plugin, rank])));

  constructor(
    readonly plugins: readonly PluginRecord[],
    readonly circumstances: Circumstances,
    readonly access: Access,
    readonly env: NodeJS.ProcessEnv,
    private readonly facts: FactTable,
    private readonly settings: SettingsResolver,
  ) {
    const contenders = this.#settleNames();
    const tableOf = <T>(blocks: BlockFinder<T>) => new NameTable(blocks, contenders, (plugin) => this.isActive(plugin));
    this.#tableOfKind = (kind) => tableOf(agentBlocks(kind, circumstances.config, contenders));
    this.tools = tableOf(toolsUnder(circumstances.config));
    this.prompts = once(() => tableOf(PROMPTS));
    this.resources = once(() => tableOf(RESOURCES));
    this.commands = once(() => tableOf(COMMANDS));
    this.skills = once(() => tableOf(SKILLS));
    this.#settleRequirements(contenders);
  }

  statusOf(plugin: PluginRecord): Status {
    return this.#statuses.get(plugin) ?? { state: 'skipped', problems: [] };
  }

  isActive(plugin: PluginRecord): boolean {
    return this.#statuses.get(plugin)?.state === 'active';
  }

  /** Whether all that is known of a plugin's requirements holds. */
  isClear({ candidate, requirements }: PluginRecord): boolean {
    return !candidate.incompatibility && !requirements.some((requirement) => isBlocking(requirement, this));
  }

  /** The plugin that holds this name or, if none may, the first that has it. */
  named(id: string): PluginRecord | undefined {
    return this.#byId.get(id);
  }

  /** The active plugins that have this hook, in registration order. */
  withHook(hook: HookName): PluginRecord[] {
    const plugins = this.#hooked.get(hook) ?? this.plugins.filter((p) => p.outline?.hooks[hook] && this.isActive(p));
    this.#hooked.set(hook, plugins);
    return plugins;
  }

  inState(state: PluginState): readonly PluginRecord[] {
    const plugins = this.#byState.get(state) ?? this.plugins.filter((plugin) => this.statusOf(plugin).state === state);
    this.#byState.set(state, plugins);
    return plugins;
  }

  /** Those of these plugins that are registered, in registration order. */
  inOrder(plugins: Iterable<PluginRecord>): PluginRecord[] {
    const ranks = this.#ranks();
    return [...plugins]
      .filter((plugin) => ranks.has(plugin))
      .sort((a, b) => Number(ranks.get(a)) - Number(ranks.get(b)));
  }

  blocks(kind: BlockKind): NameTable<BlockOutline> {
    const table = this.#blocks.get(kind) ?? this.#tableOfKind(kind);
    this.#blocks.set(kind, table);
    return table;
  }

  /** The name of the block that is in use. What the config selects stands, even if no plugin has it. */
  selected(kind: BlockKind): string | undefined {
    if (kind === 'channel') return undefined;
    const named = this.circumstances.config.selections[kind];
    if (named !== undefined || this.#choosing.has(kind)) return named;
    this.#choosing.add(kind);
    const name = defaultBlock(this, kind);
    this.#choosing.delete(kind);
    return name;
  }

  /** The plugins that a requirement points at, whether or not it holds. */
  providersOf({ kind, name }: Requirement): PluginRecord[] {
    if (kind === 'runtime') return this.facts.settersOf(name);
    const others = isBlockKind(kind) ? this.blocks(kind) : undefined;
    const blocks = kind === 'tool' ? this.tools : kind === 'command' ? this.commands() : others;
    const provider = kind === 'plugin' ? this.named(name) : blocks?.claimTo(name)?.plugin;
    return provider ? [provider] : [];
  }

  hasBinary(name: string): boolean {
    return isOnPath(name, this.env);
  }

  hasFact(name: string): boolean {
    if (this.facts.has(name)) return true;
    const provider = providerOf(name);
    const entry = provider === undefined ? undefined : this.blocks('provider').claimTo(provider);
    if (!entry?.outline.auth) return false;
    return Boolean(
      this.settings.resolve(entry.plugin, this.circumstances.config).values[entry.outline.auth.credential],
    );
  }

  plugin(id: string) {
    const plugin = this.named(id);
    return plugin && { state: this.statusOf(plugin).state, version: plugin.version };
  }

  block(kind: RequirementKind, name: string): Block | undefined {
    if (kind === 'command') return this.commands().find(name)?.outline;
    if (isBlockKind(kind)) return this.#agentBlock(kind, name);
    const entry = kind === 'tool' ? this.tools.find(name) : undefined;
    if (!entry) return undefined;
    const { group, requirements = [] } = entry.outline;
    const unselected = { why: `is in the unlisted group ${group}`, hint: `Add "${group}" to "groups" in the config.` };
    const [lacks] = this.unmetSettings(entry.plugin);
    return { requirements, lacks, ...(!this.#isListed(entry.outline) && { unselected }) };
  }

  /** The settings that keep a plugin's tools from running. */
  unmetSettings(plugin: PluginRecord): Problem[] {
    return this.settings.resolve(plugin, this.circumstances.config).problems;
  }

  #agentBlock(kind: BlockKind, name: string): Block | undefined {
    const entry = this.blocks(kind).find(name);
    if (!entry) return undefined;
    const isInUse = kind === 'channel' || this.selected(kind) === name;
    const unselected = { why: 'is not selected', hint: `Run: tenon use ${kind} ${name}` };
    const [lacks] = this.unmetSettings(entry.plugin);
    return { requirements: entry.outline.requirements, lacks, ...(!isInUse && { unselected }) };
  }

  #isListed({ group }: ToolOutline): boolean {
    return group === undefined || this.circumstances.config.groups.has(group);
  }

  #listPrompts(): ListedPrompt[] {
    const prompts = this.prompts();
    const skills = this.skills()
      .winners()
      .filter(({ outline }) => !prompts.find(outline.name));
    return [
      ...prompts.winners().map(({ outline }) => outline.listed),
      ...skills.map(({ outline: { name, description } }) => ({ name, description })),
    ];
  }

  #listTools(): ListedTool[] {
    const skills = this.skills()
      .winners()
      .map(({ outline }) => outline);
    return this.tools.winners().flatMap(({ outline }) => {
      if (!this.#isListed(outline)) return [];
      return (outline.present ? outline.present(outline.listed, skills) : outline.listed) ?? [];
    });
  }

  /** Gives a status to each plugin that lacks consent or loses its name, and returns the rest. */
  #settleNames(): PluginRecord[] {
    const twins = new Map<string, PluginRecord[]>();
    for (const plugin of this.plugins) {
      if (!this.#byId.has(plugin.id)) this.#byId.set(plugin.id, plugin);
      const status = withoutConsent(plugin, this.circumstances);
      if (status) this.#statuses.set(plugin, status);
      else twins.set(plugin.id, [...(twins.get(plugin.id) ?? []), plugin]);
    }
    for (const [id, group] of twins) {
      const holder = nameHolder(group, this.circumstances);
      if (!holder) continue;
      this.#byId.set(id, holder);
      for (const plugin of group) if (plugin !== holder) this.#statuses.set(plugin, shadowedBy(holder));
    }
    return this.plugins.filter((plugin) => !this.#statuses.has(plugin));
  }

  // Nothing is active until its requirements are, so the members of a cycle are simply never reached.
  #settleRequirements(contenders: readonly PluginRecord[]): void {
    for (const plugin of contenders) {
      if (plugin.failure) this.#statuses.set(plugin, { state: 'failed', problems: [plugin.failure] });
      else if (this.access.locks(plugin))
        this.#statuses.set(plugin, { state: 'locked', problems: this.access.problemsOf(plugin) });
    }
    const waiting = new Set(contenders.filter((plugin) => !this.#statuses.has(plugin)));

    for (let before = -1; before !== waiting.size;) {
      before = waiting.size;
      for (const plugin of waiting) {
        if (!plugin.outline || this.access.isUndecided(plugin) || !this.isClear(plugin)) continue;
        this.#statuses.set(plugin, { state: 'active', problems: [] });
        waiting.delete(plugin);
      }
    }

    const { switchesUnknown, faults } = this.circumstances.config;
    for (const plugin of waiting) {
      const needsImport = this.isClear(plugin) || this.access.isUndecided(plugin);
      if (needsImport && !switchesUnknown) this.unoutlined.push(plugin);
      const problems = needsImport ? (switchesUnknown ? faults : [LOADING]) : this.#whySkipped(plugin, waiting);
      this.#statuses.set(plugin, { state: 'skipped', problems });
    }
  }

  #whySkipped(plugin: PluginRecord, skipped: ReadonlySet<PluginRecord>): Problem[] {
    if (plugin.candidate.incompatibility) return [plugin.candidate.incompatibility];
    const binds = (from: PluginRecord, requirement: Requirement) => skipped.has(from) && !requirement.optional;
    return plugin.requirements.flatMap((requirement) => {
      const unmet = !requirement.optional && checkRequirement(requirement, this);
      if (!unmet) return [];
      const [provider] = this.providersOf(requirement);
      const circle = provider && requirementPath(this, provider, plugin, binds);
      if (!circle) return unmet;
      const names = [plugin, ...circle].map(({ id }) => id).join(' → ');
      return problem('cycle', `Its requirements form a circle: ${names}`, 'Remove one of them, or make it optional.');
    });
  }
}
