import type { Problem } from '@tenon/sdk';
import pTimeout from 'p-timeout';
import type { Catalogue } from '../catalogue/catalogue.js';
import type { HookName } from '../definition/outline.js';
import type { Gate } from '../entitlement/gate.js';
import { describeThrown, problem } from '../problems.js';
import { initsBehind, orderingProviders } from '../registry/dependencies.js';
import type { PluginRecord } from '../registry/plugin-record.js';
import type { Registry } from '../registry/registry.js';
import { DeadlineError } from '../support/deadline.js';
import { Instance } from './instance.js';
import type { ServiceSources } from './services.js';

// How long closing waits for an `onInit` in progress, whose signal has fired, so that it can still be shut down.
const CLOSING_GRACE_MS = 1000;

/** Imports, starts and stops plugins. A `waiter` is the plugin whose own start is held up by the wait. */
export class Lifecycle {
  /** In the order that their `onInit`s began. */
  readonly #live = new Set<Instance>();
  readonly #stops = new WeakMap<PluginRecord, { instance: Instance; done: Promise<void> }>();
  readonly #registry: Registry;
  #closed = false;

  constructor(
    private readonly sources: ServiceSources,
    private readonly catalogue: Catalogue,
    private readonly gate: Gate,
    /** Settles when no call that uses the instance is still running. */
    private readonly drained: (instance: Instance) => Promise<unknown>,
  ) {
    this.#registry = sources.registry;
  }

  get #config() {
    return this.#registry.circumstances.config;
  }

  /** Imports each plugin whose state cannot be known otherwise. That can clear the way for more. */
  async outlineAll(): Promise<void> {
    while (this.#registry.current.unoutlined.length > 0 && !this.#closed) {
      const { unoutlined } = this.#registry.current;
      await Promise.all(unoutlined.map((plugin) => (plugin.outline ? this.gate.decide(plugin) : this.import(plugin))));
    }
  }

  /** Settles when an active plugin is running or has failed; at once, if the wait could never end. */
  async start(plugin: PluginRecord, waiter?: Instance): Promise<void> {
    const instance = plugin.instance ?? this.#begin(plugin);
    if (instance?.phase !== 'starting' || (waiter && instance.waitsFor(waiter))) return;
    waiter?.awaited.add(instance);
    await instance.ready;
    waiter?.awaited.delete(instance);
  }

  /** Runs every `onInit` that has not run. */
  runInits(waiter?: Instance): Promise<void> {
    return this.startAll((plugin) => plugin.outline?.hooks.onInit !== undefined, waiter);
  }

  /** Starts the chosen plugins, and then those that their starts have made active. Retries recalled failures. */
  async startAll(chosen: (plugin: PluginRecord) => boolean, waiter?: Instance): Promise<void> {
    const tried = new Set<PluginRecord>();
    const attempt = async (plugin: PluginRecord) => {
      tried.add(plugin);
      if (plugin.failureIsRecalled) {
        await this.import(plugin);
        tried.delete(plugin);
      } else await this.start(plugin, waiter);
      await sweep();
    };
    const sweep = async (): Promise<void> => {
      await this.outlineAll();
      if (this.#closed || this.#config.switchesUnknown) return;
      const snapshot = this.#registry.current;
      const isDue = (plugin: PluginRecord) =>
        snapshot.isActive(plugin)
          ? plugin.instance?.phase !== 'running' && chosen(plugin)
          : plugin.failureIsRecalled &&
            snapshot.statusOf(plugin).state === 'failed' &&
            (!plugin.candidate.isServer || chosen(plugin));
      await Promise.all(snapshot.plugins.filter((plugin) => !tried.has(plugin) && isDue(plugin)).map(attempt));
    };
    await sweep();
  }

  /** Tries again to start the chosen servers, of those that have failed. Says whether there were any. */
  async retryServers(chosen: (name: string, plugin: PluginRecord) => boolean): Promise<boolean> {
    const snapshot = this.#registry.current;
    const due = snapshot.inState('failed').filter((plugin) => {
      const { server } = plugin.candidate;
      return server && chosen(server.settings.name, plugin);
    });
    if (due.length === 0 || this.#closed || this.#config.switchesUnknown) return false;
    await Promise.all(due.map((plugin) => this.import(plugin)));
    return true;
  }

  /** Readies a plugin's new version before it is registered: imports it and, if asked, runs its `onInit`. */
  async prepare(plugin: PluginRecord, start: boolean): Promise<void> {
    if (plugin.failure) return;
    const isClear = () =>
      !plugin.isSuperseded && !this.#config.switchesUnknown && this.#registry.current.isClear(plugin);
    if (isClear()) await this.import(plugin);
    plugin.isStaged = start && isClear() && this.#registry.access.mayBeActive(plugin);
    if (plugin.isStaged) await this.start(plugin);
  }

  /** Gives up a version that was being readied. If its `onInit` still succeeds, it is shut down. */
  abandon(plugin: PluginRecord): void {
    plugin.isSuperseded = true;
    plugin.isStaged = false;
    plugin.instance?.controller.abort(new Error('This version is no longer wanted.'));
    this.stopInactive();
  }

  /** Runs a hook that only informs a plugin, starting the plugin if need be. A failure is logged. */
  async notify(plugin: PluginRecord, hook: HookName, fields?: object): Promise<void> {
    await this.start(plugin);
    const { instance } = plugin;
    if (instance?.phase === 'running') await instance.inform(hook, { fields });
  }

  /** Stops each running plugin that is no longer active, dependants first. */
  stopInactive(): void {
    let previous: Promise<void> | undefined;
    for (const instance of this.#inStopOrder()) {
      if (instance.phase === 'running' && !this.#mayRun(instance.plugin)) {
        previous = this.#stop(instance, previous);
      }
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    const starting = [...this.#live].filter(({ phase }) => phase === 'starting');
    for (const instance of this.#live) instance.controller.abort(new Error('The host is shutting down.'));
    const grace = { milliseconds: CLOSING_GRACE_MS, message: false } as const;
    if (starting.length > 0) await pTimeout(Promise.all(starting.map(({ ready }) => ready)), grace);
    for (const instance of this.#inStopOrder()) {
      await (instance.phase === 'running' ? this.#stop(instance) : this.#stops.get(instance.plugin)?.done);
    }
    await this.catalogue.mounts.close();
  }

  #mayRun(plugin: PluginRecord): boolean {
    return plugin.isStaged ? !plugin.failure : this.#registry.current.isActive(plugin);
  }

  async import(plugin: PluginRecord): Promise<void> {
    await this.catalogue.load(plugin, this.#config.initTimeoutMs);
    await this.gate.decide(plugin);
  }

  #begin(plugin: PluginRecord): Instance | undefined {
    if (this.#closed || this.#config.switchesUnknown || !this.#mayRun(plugin)) return undefined;
    // Waiting for its calls to end, only to start it again, could take minutes, or wait on the very call that needs it.
    const draining = this.#stops.get(plugin)?.instance;
    if (draining?.phase === 'draining') {
      this.#stops.delete(plugin);
      draining.phase = 'running';
      plugin.instance = draining;
      return draining;
    }
    const instance = new Instance(plugin, this.sources);
    plugin.instance = instance;
    void this.#initialise(instance).finally(instance.markReady);
    return instance;
  }

  async #initialise(instance: Instance): Promise<void> {
    const { plugin } = instance;
    const providers = initsBehind(this.#registry.current, plugin.requirements, plugin);
    await Promise.all([...providers.map((provider) => this.start(provider, instance)), this.#stops.get(plugin)?.done]);
    const mayGoOn = () => !this.#closed && this.#mayRun(plugin);
    if (mayGoOn() && !plugin.definition) await this.import(plugin);
    if (!mayGoOn()) return this.#discard(instance);

    this.#live.add(instance);
    try {
      await instance.invoke('onInit', this.#config.initTimeoutMs);
      instance.phase = 'running';
    } catch (error) {
      this.#discard(instance);
      // An `onInit` that gives up because the host is closing has not failed.
      if (this.#closed) return;
      plugin.fail(initFailed(error), error instanceof DeadlineError ? undefined : error);
    }
    if (plugin.outline?.hooks.onInit) {
      const tools = plugin.ownTools && { tools: plugin.ownTools.tools, problems: plugin.ownTools.problems };
      this.catalogue.recordStart(plugin, { failure: plugin.failure, facts: this.#registry.facts.setBy(plugin), tools });
    }
    if (!this.#closed && !this.#mayRun(plugin)) this.stopInactive();
  }

  #stop(instance: Instance, after?: Promise<void>): Promise<void> {
    const { plugin } = instance;
    instance.phase = 'draining';
    plugin.instance = undefined;
    const users = [after, this.drained(instance), Promise.allSettled(instance.jobs)];
    const done: Promise<void> = Promise.all(users).then(async () => {
      if (this.#stops.get(plugin)?.done !== done) return;
      instance.phase = 'stopping';
      instance.controller.abort(new Error('The plugin is shutting down.'));
      await instance.inform('onShutdown');
      this.#discard(instance);
    });
    this.#stops.set(plugin, { instance, done });
    return done;
  }

  /** The reverse of the order of starting, except that a plugin always comes before those that it requires. */
  #inStopOrder(): Instance[] {
    const snapshot = this.#registry.current;
    const live = [...this.#live];
    const byPlugin = new Map(live.map((instance) => [instance.plugin, instance]));
    const seen = new Set<PluginRecord>();
    const order: Instance[] = [];
    const place = (plugin: PluginRecord) => {
      if (seen.has(plugin)) return;
      seen.add(plugin);
      for (const provider of orderingProviders(snapshot, plugin.requirements, plugin)) place(provider);
      const instance = byPlugin.get(plugin);
      if (instance) order.push(instance);
    };
    for (const { plugin } of live) place(plugin);
    return order.reverse();
  }

  /** Rolls back all that an instance registered. */
  #discard(instance: Instance): void {
    const { plugin } = instance;
    instance.phase = 'stopped';
    instance.controller.abort(new Error('The plugin has stopped.'));
    this.#live.delete(instance);
    if (plugin.instance === instance) plugin.instance = undefined;
    this.#registry.facts.withdraw(plugin);
    plugin.dropOwnBlocks();
    void this.catalogue.mounts.stop(plugin);
  }
}

function initFailed(error: unknown): Problem {
  const message = `Its onInit failed: ${describeThrown(error)}`;
  return error instanceof DeadlineError
    ? problem('init_timeout', message, 'Look for a promise that never settles, or raise initTimeoutMs.')
    : problem('init_failed', message, 'Fix that error. "tenon doctor" tries it again.');
}
