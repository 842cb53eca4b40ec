import type { JsonSchema, TenonEvent } from '@tenon/sdk';
import type { HookName } from '../definition/outline.js';
import type { CallScope } from '../pipeline/call-options.js';
import type { PluginRecord } from '../registry/plugin-record.js';
import type { Circumstances } from '../registry/standing.js';
import { maskForm } from '../settings/mask-form.js';
import { DeadlineError, withDeadline } from '../support/deadline.js';
import { shapeKeeper } from '../support/keep-shape.js';
import { isThenable } from '../support/values.js';
import { attributed } from './attribution.js';
import { PluginContext, type Services } from './context.js';
import { createServices, type ServiceSources } from './services.js';

const keepShape = shapeKeeper();

interface Invocation {
  /** How many calls enclose it. */
  depth?: number;
  /** The hook's own fields, which are added to its context. */
  fields?: object;
  event?: TenonEvent;
}

/** One run of a plugin, from before its `onInit` to after its `onShutdown`. */
export class Instance {
  static #count = 0;
  /** Tells it from the plugin's other runs. */
  readonly serial = ++Instance.#count;
  phase: 'starting' | 'running' | 'draining' | 'stopping' | 'stopped' = 'starting';
  #latest: { circumstances: Circumstances; services: Services } | undefined;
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
    if (this.#latest?.circumstances === circumstances) return this.#latest.services;
    const services = createServices(this, this.sources, circumstances);
    this.#latest = { circumstances, services };
    return services;
  }

  /** Runs a hook whose failure is only logged. */
  inform(hook: HookName, invocation?: Invocation): Promise<unknown> | undefined {
    const log = (error: unknown) =>
      void this.services().logger.error(
        `${hook} failed${invocation?.event ? ` for ${invocation.event.type}` : ''}:`,
        error,
      );
    try {
      return this.invoke(hook, this.sources.registry.circumstances.config.hookTimeoutMs, invocation)?.catch(log);
    } catch (error) {
      return log(error);
    }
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
   * Runs a hook that belongs to no call, with its context as the last argument. It returns a promise only if the hook
   * does. It fails with what the hook throws or, at the deadline, with a `DeadlineError`.
   */
  invoke(
    hook: HookName,
    timeoutMs: number,
    { depth = 0, fields, event }: Invocation = {},
  ): Promise<unknown> | undefined {
    const code = this.plugin.definition?.hooks[hook];
    if (!code) return undefined;
    // What `onInit` starts lasts as long as the plugin. Any other hook, `onShutdown` too, gets a signal of its own.
    const scope = new HookScope(hook === 'onInit' ? this.controller : new AbortController(), depth, this);
    const ctx = new PluginContext(this.services(), scope);
    keepShape(ctx);
    if (fields) Object.assign(ctx, fields);
    const returned = event ? attributed(this.plugin.id, code, event, ctx) : attributed(this.plugin.id, code, ctx);
    if (!isThenable(returned)) return undefined;
    return withDeadline(returned, timeoutMs).catch((error) => {
      if (error instanceof DeadlineError) scope.controller.abort(error);
      throw error;
    });
  }
}

class HookScope implements CallScope {
  readonly options = {};

  constructor(
    readonly controller: AbortController,
    readonly depth: number,
    readonly starter: Instance,
  ) {}

  // A controller makes its signal only when that is read.
  get signal(): AbortSignal {
    return this.controller.signal;
  }
}
