import type { JsonSchema } from '@tenon/sdk';
import type { HookName } from '../definition/outline.js';
import type { CallScope } from '../pipeline/call-options.js';
import type { PluginRecord } from '../registry/plugin-record.js';
import type { Circumstances } from '../registry/standing.js';
import { maskForm } from '../settings/mask-form.js';
import { DeadlineError, withDeadline } from '../support/deadline.js';
import { isThenable, once } from '../support/values.js';
import { attributed } from './attribution.js';
import { PluginContext, type Services } from './context.js';
import { createServices, type ServiceSources } from './services.js';

interface Invocation {
  /** How many calls enclose it. */
  depth?: number;
  /** The hook's own fields, which are added to its context. */
  fields?: object;
  args?: unknown[];
}

/** One run of a plugin, from before its `onInit` to after its `onShutdown`. */
export class Instance {
  static #count = 0;
  /** Tells it from the plugin's other runs. */
  readonly serial = ++Instance.#count;
  phase: 'starting' | 'running' | 'draining' | 'stopping' | 'stopped' = 'starting';
  readonly #services = new WeakMap<Circumstances, Services>();
  /** Settles when it has started, or has failed to. */
  readonly ready: Promise<void>;
  /** The instances that its start is waiting for. */
  readonly awaited = new Set<Instance>();
  /** Its commands and blocks that are running. Like calls, they are waited for before it stops. */
  readonly jobs = new Set<Promise<unknown>>();
  /** Fires when it is to stop. */
  readonly controller = new AbortController();
  markReady: () => void = () => {};

  constructor(
    readonly plugin: PluginRecord,
    private readonly sources: ServiceSources,
  ) {
    this.ready = new Promise((resolve) => {
      this.markReady = resolve;
    });
  }

  /** What its code can reach, in the project of these circumstances. */
  services(circumstances = this.sources.registry.circumstances): Services {
    const known = this.#services.get(circumstances);
    if (known) return known;
    const services = createServices(this, this.sources, circumstances);
    this.#services.set(circumstances, services);
    return services;
  }

  /** Masks secrets in text that this plugin wrote. */
  mask(text: string): string {
    return this.sources.secrets.maskText(text, this.plugin.id);
  }

  maskForm(form: JsonSchema): JsonSchema {
    return maskForm(form, this.sources.secrets, this.plugin.id);
  }

  /** Whether waiting for this instance would have `other` wait for itself. */
  waitsFor(other: Instance): boolean {
    const reached = new Set<Instance>([this]);
    for (const instance of reached) for (const next of instance.awaited) reached.add(next);
    return reached.has(other);
  }

  /**
   * Runs a hook that belongs to no call, with its context as the last argument.
   * Rejects with what it throws or, at the deadline, with a `DeadlineError`.
   */
  async invoke(hook: HookName, timeoutMs: number, { depth = 0, fields, args = [] }: Invocation = {}): Promise<void> {
    const code = this.plugin.definition?.hooks[hook];
    if (!code) return;
    // What `onInit` starts lasts as long as the plugin. Any other hook, `onShutdown` too, gets a signal of its own.
    const controller = once(() => (hook === 'onInit' ? this.controller : new AbortController()));
    const scope: CallScope = {
      get signal() {
        return controller().signal;
      },
      depth,
      options: {},
      starter: this,
    };
    const ctx = Object.assign(new PluginContext(this.services(), scope), fields);
    const returned = attributed(this.plugin.id, () => code(...args, ctx));
    if (!isThenable(returned)) return;
    await withDeadline(returned, timeoutMs).catch((error) => {
      if (error instanceof DeadlineError) controller().abort(error);
      throw error;
    });
  }
}
