import pTimeout from 'p-timeout';
import { removeExpiredResults } from '../pipeline/cap-size.js';
import { TenonError } from '../problems.js';
import { mayYetStart } from '../registry/dependencies.js';
import type { PluginRecord } from '../registry/plugin-record.js';
import { Reloader, type ReloadReport, type ReloadRequest } from '../reload/reloader.js';
import { Watcher } from '../reload/watcher.js';
import { homeLayout } from '../storage/home.js';
import { once } from '../support/values.js';
import { Announcer } from './announcer.js';
import { ChangeTracker } from './change-tracker.js';
import { publishManifest } from './inventory.js';
import type { Runtime } from './runtime.js';

// A slow `onInit` holds up the first listing this long. What it adds later reaches clients as a change.
const FIRST_LISTING_WAIT_MS = 2000;
// Housekeeping waits this long, so that it is not in the way of a client's first requests.
const HOUSEKEEPING_DELAY_MS = 300;

/** Keeps a running host in step with its plugins' states, from start to close. */
export class Supervisor {
  readonly close = once(() => this.#close());
  readonly #announcer: Announcer | undefined;
  readonly #reloader: Reloader;
  readonly #watcher: Watcher | undefined;
  readonly #observers = new Set<() => void>();
  #changes: ChangeTracker | undefined;
  #housekeeping: NodeJS.Timeout | undefined;
  /** Whether every `onInit` has been tried, so that states are worth publishing. */
  #complete = false;
  #closing = false;

  constructor(
    private readonly runtime: Runtime,
    private readonly eager: boolean,
  ) {
    this.#announcer = runtime.options.announce === false ? undefined : new Announcer(runtime.logger);
    this.#reloader = new Reloader(runtime);
    this.#watcher = runtime.options.watch ? new Watcher(runtime, (thorough) => this.reload({ thorough })) : undefined;
  }

  /** Rejects if a plugin that was given as a definition fails. */
  async open(): Promise<void> {
    const { registry, lifecycle, catalogue } = this.runtime;
    const inline = registry.plugins.filter(({ candidate }) => candidate.source === 'inline');
    this.#announcer?.host(registry.circumstances);
    await lifecycle.outlineAll();
    await catalogue.save();
    throwIfFailed(inline);

    registry.onChange = () => void this.#reconcile();
    if (this.eager) {
      const started = this.#startEagerly();
      // A server that was slow to fail last time gets another try, which nothing waits for.
      void lifecycle.retryServers((_, plugin) => plugin.failureIsRecalled);
      await Promise.all([
        pTimeout(started, { milliseconds: FIRST_LISTING_WAIT_MS, message: false }),
        inline.length > 0 && lifecycle.startAll((plugin) => inline.includes(plugin)),
      ]);
      throwIfFailed(inline);
    }
    this.#changes = new ChangeTracker(registry.current);
    if (this.eager || this.#watcher) this.runtime.gate.keepFresh();
    this.#report();
  }

  /** Starts one plugin, and the other `onInit`s if it waits on one; or, with no id, every plugin. */
  async start(id?: string): Promise<void> {
    const { registry, lifecycle } = this.runtime;
    const plugin = id === undefined ? undefined : registry.current.named(id);
    if (plugin && mayYetStart(registry.current, plugin)) await lifecycle.runInits();
    if (plugin?.failureIsRecalled) await lifecycle.retryServers((_, server) => server === plugin);
    if (plugin) await lifecycle.start(plugin);
    if (id !== undefined) return;
    await lifecycle.startAll(() => true);
    this.#complete = true;
  }

  /** Settles when the new plugins can be called, and clients have been told. */
  async reload(request: ReloadRequest): Promise<ReloadReport> {
    const { registry, lifecycle } = this.runtime;
    const previousProjectPath = registry.circumstances.project?.path;
    const changes = await this.#reloader.reload(request);
    await this.runtime.gate.recheck();
    await pTimeout(this.#reconcile(), { milliseconds: FIRST_LISTING_WAIT_MS, message: false });
    this.#watcher?.follow();
    if (request.project !== undefined && request.project !== previousProjectPath) {
      for (const plugin of registry.current.withHook('onProjectSwitch')) {
        await lifecycle.notify(plugin, 'onProjectSwitch', { previousProjectPath });
      }
    }
    return this.#reloader.report(changes);
  }

  observe(observer: () => void): () => void {
    this.#observers.add(observer);
    return () => void this.#observers.delete(observer);
  }

  // One that is already imported starts too, so that whatever it opened gets its `onShutdown`.
  async #startEagerly(): Promise<void> {
    await this.runtime.lifecycle.startAll((plugin) => Boolean(plugin.outline?.hooks.onInit || plugin.definition));
    this.#complete = true;
    if (this.#changes && !this.#closing) this.#report();
  }

  async #reconcile(): Promise<void> {
    if (this.#closing) return;
    const { lifecycle } = this.runtime;
    lifecycle.stopInactive();
    const started = this.eager ? this.#startEagerly() : lifecycle.outlineAll();
    // While a plugin is loading, the lists are about to change again.
    if (this.#changes && this.runtime.registry.current.unoutlined.length === 0) this.#report();
    await started;
  }

  #report(): void {
    const { registry, events } = this.runtime;
    const snapshot = registry.current;
    this.#announcer?.host(snapshot.circumstances);
    this.#announcer?.plugins(snapshot, (plugin) => !this.#complete && mayYetStart(snapshot, plugin));
    for (const event of this.#changes?.changesIn(snapshot) ?? []) events.emit(event);
    if (!this.#closing) for (const observer of this.#observers) observer();
    this.#housekeeping ??= setTimeout(() => void this.#keepHouse(), HOUSEKEEPING_DELAY_MS).unref();
  }

  async #keepHouse(): Promise<void> {
    const { home, catalogue, logger } = this.runtime;
    clearTimeout(this.#housekeeping);
    this.#housekeeping = undefined;
    this.#watcher?.follow();
    await catalogue.save();
    if (this.#complete) await publishManifest(this.runtime);
    try {
      if (home) removeExpiredResults(homeLayout.results(home));
    } catch (error) {
      logger.debug('Expired results could not be removed:', error);
    }
  }

  async #close(): Promise<void> {
    const { calls, events, lifecycle, storage } = this.runtime;
    this.#closing = true;
    this.#watcher?.close();
    this.runtime.gate.close();
    await calls.cancelAll('plugins');
    await this.runtime.sessions.endAll();
    if (this.#changes) this.#report();
    // An observer may still call a tool; the second round reports how those calls ended.
    await events.flush();
    await calls.cancelAll('none');
    await events.flush();
    // Before the plugins stop, which withdraws their facts and so changes their states.
    await this.#keepHouse();
    await lifecycle.close();
    storage.dispose();
  }
}

function throwIfFailed(plugins: readonly PluginRecord[]): void {
  for (const { id, failure, cause } of plugins) {
    if (failure)
      throw new TenonError({ ...failure, message: `The plugin ${id} failed. ${failure.message}` }, { cause });
  }
}
