import type { HookStep, Logger, TenonEvent, ToolCall } from '@tenon/sdk';
import type { Instance } from '../lifecycle/instance.js';
import type { Lifecycle } from '../lifecycle/lifecycle.js';
import { mayYetStart } from '../registry/dependencies.js';
import type { PluginRecord } from '../registry/plugin-record.js';
import type { Registry } from '../registry/registry.js';
import type { Snapshot } from '../registry/snapshot.js';
import { blank } from '../support/blank.js';
import { ChurnSet } from '../support/churn-map.js';
import { copyValue } from '../support/copy.js';
import { copyOfCall } from './run.js';

// A caller that never yields to the event loop would otherwise grow the queue without end.
const BATCH = 1000;
const BLANK_QUEUED = blank('event', 'depth');

type Listener = (event: TenonEvent) => void;
type Input = ToolCall['input'];
type Queued = { event: TenonEvent; depth: number };

/** Hands events to `onEvent` hooks, in order, after the call that raised them has returned. */
export class EventBus {
  /** The embedding program's own listeners, which hear of an event at once: all of them, and those that want calls. */
  readonly #listeners = new Set<Listener>();
  readonly #callListeners = new Set<Listener>();
  readonly #observers = new WeakMap<Snapshot, PluginRecord[]>();
  /** Each observer's deliveries follow its own start, and no other's. */
  readonly #turns = new WeakMap<PluginRecord, Promise<void>>();
  readonly #pending = new ChurnSet<Promise<unknown>>();
  #queue: Queued[] = [];

  constructor(
    private readonly registry: Registry,
    private readonly lifecycle: Lifecycle,
    private readonly logger: Logger,
  ) {}

  listen(listener: Listener, hearsCalls: boolean): () => void {
    this.#listeners.add(listener);
    if (hearsCalls) this.#callListeners.add(listener);
    return () => {
      this.#listeners.delete(listener);
      this.#callListeners.delete(listener);
    };
  }

  get callsAreObserved(): boolean {
    return this.#callListeners.size > 0 || this.#currentObservers().length > 0;
  }

  emit(event: TenonEvent, depth = 0): void {
    for (const listener of 'call' in event ? this.#callListeners : this.#listeners) {
      try {
        listener(copyOfEvent(event));
      } catch (error) {
        this.logger.error(`A listener failed for ${event.type}:`, error);
      }
    }
    if (this.#currentObservers().length === 0) return;
    const queued = this.#queue.push({ ...BLANK_QUEUED, event, depth });
    if (queued === 1) setImmediate(() => this.#dispatch());
    else if (queued >= BATCH) this.#dispatch();
  }

  /** Delivers what is queued, and waits for the hooks, each within its deadline. */
  async flush(): Promise<void> {
    this.#dispatch();
    // First each observer's turn, then the hooks that the turns have set going.
    await Promise.all(this.#pending.keys());
    await Promise.all(this.#pending.keys());
  }

  #currentObservers(): PluginRecord[] {
    const snapshot = this.registry.current;
    const known = this.#observers.get(snapshot);
    if (known) return known;
    const observers = snapshot.plugins.filter(
      (plugin) => plugin.outline?.hooks.onEvent && (snapshot.isActive(plugin) || mayYetStart(snapshot, plugin)),
    );
    this.#observers.set(snapshot, observers);
    return observers;
  }

  #dispatch(): void {
    const batch = this.#queue;
    this.#queue = [];
    if (batch.length === 0) return;
    for (const plugin of this.#currentObservers()) {
      const turn = Promise.resolve(this.#turns.get(plugin)).then(async () => {
        if (!this.registry.current.isActive(plugin)) await this.lifecycle.runInits();
        await this.lifecycle.start(plugin);
        const { instance } = plugin;
        if (instance?.phase === 'running') this.#deliver(instance, batch);
      });
      this.#turns.set(plugin, turn);
      this.#track(turn);
    }
  }

  #deliver(instance: Instance, batch: readonly Queued[]): void {
    for (const { event, depth } of batch) {
      try {
        const running = instance.inform('onEvent', { depth, event: copyOfEvent(event) });
        if (running) this.#track(running);
      } catch (error) {
        // A turn that failed would take every later one with it.
        this.logger.error(`${event.type} could not be delivered:`, error);
      }
    }
  }

  #track(work: Promise<unknown>): void {
    this.#pending.add(work);
    void work.then(() => this.#pending.delete(work));
  }
}

function copyOfEvent(event: TenonEvent): TenonEvent {
  if (!('call' in event)) return copyValue(event);
  const { type, call, outcome, verdict, decidedBy, durationMs } = event;
  const hooks = event.hooks.map(copyOfStep);
  const input = reportable(call.input, copyForObserver);
  return { type, call: copyOfCall(call, input), outcome, verdict, decidedBy, durationMs, hooks };
}

const copyOfStep = ({ plugin, hook, verdict, durationMs }: HookStep) => ({ plugin, hook, verdict, durationMs });
const copyForObserver = (input: Input) => copyValue(input, true);

/** A repair or a transform can leave an input too deep to go through. Its call is reported all the same, without it. */
export function reportable(input: Input, goThrough: (input: Input) => Input): Input {
  try {
    return goThrough(input);
  } catch {
    return {};
  }
}
