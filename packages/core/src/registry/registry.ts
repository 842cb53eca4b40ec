import type { Requirement } from '@tenon/sdk';
import { isBlockKind } from '../definition/outline.js';
import type { Candidate } from '../discovery/candidate.js';
import { Access } from '../entitlement/access.js';
import { FactTable } from '../lifecycle/facts.js';
import { isBlocking, isExternal } from '../requirements/check.js';
import { SettingsResolver } from '../settings/resolve-settings.js';
import type { Secrets } from '../settings/secrets.js';
import { PluginRecord } from './plugin-record.js';
import { Snapshot } from './snapshot.js';
import type { Circumstances } from './standing.js';

/** The plugins in registration order, and the current snapshot of their states. */
export class Registry {
  plugins: readonly PluginRecord[] = [];
  access = new Access();
  readonly settings: SettingsResolver;
  readonly facts = new FactTable((name) => this.#factChanged(name));
  /** Called soon after any run of changes. */
  onChange: (() => void) | undefined;
  #snapshot: Snapshot | undefined;
  /** The requirements on the world outside, which sends no word of change, and whether each was unmet. */
  #external: [Requirement, boolean][] = [];
  #notifying = false;

  constructor(
    public circumstances: Circumstances,
    readonly env: NodeJS.ProcessEnv,
    private readonly secrets: Secrets,
  ) {
    this.settings = new SettingsResolver(env, secrets);
    this.settings.collectSecrets([], circumstances.config);
  }

  /** A record whose changes this registry hears of. It counts once it is among `plugins`. */
  record(candidate: Candidate, inline?: unknown): PluginRecord {
    return new PluginRecord(candidate, () => this.#invalidate(), this.secrets, inline);
  }

  setPlugins(plugins: readonly PluginRecord[]): void {
    this.plugins = plugins;
    this.#invalidate();
  }

  setCircumstances(circumstances: Circumstances): void {
    this.circumstances = circumstances;
    // Now, and not only with the next snapshot: a new credential could be logged before then.
    this.settings.collectSecrets(this.plugins, circumstances.config);
    this.#invalidate();
  }

  setAccess(access: Access): void {
    this.access = access;
    this.#invalidate();
  }

  get current(): Snapshot {
    if (this.#snapshot) return this.#snapshot;
    this.settings.collectSecrets(this.plugins, this.circumstances.config);
    const snapshot = new Snapshot(this.plugins, this.circumstances, this.access, this.env, this.facts, this.settings);
    this.#external = this.plugins
      .flatMap((plugin) => plugin.requirements)
      .filter(isExternal)
      .map((requirement) => [requirement, isBlocking(requirement, snapshot)]);
    this.#snapshot = snapshot;
    return snapshot;
  }

  /** The current snapshot, after another look at the variables and programs that plugins require. */
  recheck(): Snapshot {
    const { current } = this;
    if (this.#external.some(([requirement, was]) => isBlocking(requirement, current) !== was)) this.#invalidate();
    return this.current;
  }

  /** The states that the other plugins would have with none of the project's beside them. */
  apartFromProject(): Snapshot {
    const plugins = this.plugins.filter(({ candidate }) => candidate.source !== 'project');
    if (plugins.length === this.plugins.length) return this.recheck();
    return new Snapshot(plugins, this.circumstances, this.access, this.env, this.facts, this.settings);
  }

  // A plugin can need a fact directly, or through a tool or another block that it needs ready.
  #factChanged(fact: string): void {
    const matters = ({ kind, name }: Requirement) =>
      kind === 'tool' || isBlockKind(kind) || (kind === 'runtime' && name === fact);
    // Other blocks are checked at each use, but a gateway has to hear that a channel can start, or must stop.
    const needs = ({ requirements, outline }: PluginRecord) =>
      requirements.some(matters) ||
      outline?.blocks?.some((block) => block.kind === 'channel' && block.requirements.some(matters));
    if (this.plugins.some(needs)) this.#invalidate();
  }

  #invalidate(): void {
    this.#snapshot = undefined;
    if (this.#notifying || !this.onChange) return;
    this.#notifying = true;
    setImmediate(() => {
      this.#notifying = false;
      this.onChange?.();
    });
  }
}
