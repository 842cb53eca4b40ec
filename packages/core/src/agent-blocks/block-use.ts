import type { BlockContext, BlockKind } from '@tenon/sdk';
import pTimeout from 'p-timeout';
import type { RunnableBlock } from '../definition/compile-agent-blocks.js';
import { blockKey } from '../definition/outline.js';
import { attributed } from '../lifecycle/attribution.js';
import { PluginContext } from '../lifecycle/context.js';
import type { Instance } from '../lifecycle/instance.js';
import type { CallScope } from '../pipeline/call-options.js';
import { describeThrown, problem, TenonError } from '../problems.js';
import { type Starter, started } from '../requests/started.js';
import { once } from '../support/values.js';
import { obstaclesTo, unknownBlock } from './selection.js';

/** Starts the plugin behind a block. Throws a `TenonError`, with the hint, if the block cannot be used. */
export async function readyBlock(starter: Starter, kind: BlockKind, name: string, waiter?: Instance) {
  const { registry, lifecycle } = starter;
  await lifecycle.outlineAll();
  // While the credentials cannot be read, nothing can be masked.
  const [fault] = registry.circumstances.faults;
  if (fault) throw new TenonError(fault);
  const entry = registry.recheck().blocks(kind).claimTo(name);
  if (!entry) throw new TenonError(unknownBlock(registry.current, kind, name));
  const instance = await started(starter, entry.plugin, entry.outline.requirements, `The ${kind} ${name}`, waiter);
  const [obstacle] = obstaclesTo(registry.current, entry);
  const block = entry.plugin.definition?.blocks.get(blockKey(kind, name));
  if (obstacle || !block) throw new TenonError(obstacle ?? unknownBlock(registry.current, kind, name));
  return { instance, block };
}

/** One use of a block's method. Its plugin is not stopped until this has ended. */
export class BlockUse {
  readonly #controller = new AbortController();
  readonly #ctx: BlockContext;
  readonly #sources: AbortSignal[];
  #release = () => {};

  constructor(
    private readonly subject: string,
    private readonly instance: Instance,
    private readonly block: RunnableBlock,
    within: CallScope,
  ) {
    const { depth, options, starter } = within;
    const scope = { signal: this.#controller.signal, depth: depth + 1, options, starter };
    this.#ctx = Object.assign(new PluginContext(instance.services(), scope), { sessionId: options.sessionId });
    this.#sources = [within.signal, instance.controller.signal];
    for (const signal of this.#sources) {
      if (signal.aborted) this.#controller.abort(signal.reason);
      else signal.addEventListener('abort', this.#abort, { signal: this.#controller.signal });
    }
    const held = new Promise<void>((resolve) => {
      this.#release = once(() => {
        instance.jobs.delete(held);
        resolve();
      });
    });
    instance.jobs.add(held);
  }

  call(method: string, input: unknown, timeoutMs: number): Promise<unknown> {
    return this.run(() => this.block[method]?.(input, this.#ctx), timeoutMs);
  }

  /** Runs the block's code. An abort ends the wait, even if the code ignores it. */
  async run<T>(code: () => T, timeoutMs: number): Promise<Awaited<T>> {
    const { signal } = this.#controller;
    try {
      signal.throwIfAborted();
      const work = attributed(this.instance.plugin.id, async () => code());
      return await pTimeout(work, { milliseconds: timeoutMs, signal, message: `it timed out after ${timeoutMs} ms` });
    } catch (error) {
      throw signal.aborted ? signal.reason : this.failure(error);
    }
  }

  wasAbortedWith(error: unknown): boolean {
    return this.#controller.signal.aborted && error === this.#controller.signal.reason;
  }

  failure(error: unknown): TenonError {
    if (error instanceof TenonError) return error;
    const { plugin } = this.instance;
    this.instance.services().logger.debug(`${this.subject} failed:`, error);
    const message = this.instance.mask(`${this.subject} failed: ${describeThrown(error)}`);
    return new TenonError(problem('block_failed', message, `If it happens again, see: tenon plugin info ${plugin.id}`));
  }

  /** Lets the plugin stop, and leaves `ctx.signal` to fire when it does. */
  release(): void {
    this.#release();
  }

  /** `isComplete` is false if the block's code may still be running, which `ctx.signal` then tells to stop. */
  end(isComplete: boolean): void {
    this.release();
    if (!isComplete) this.#controller.abort(new DOMException('It is no longer needed.', 'AbortError'));
    for (const signal of this.#sources) signal.removeEventListener('abort', this.#abort);
  }

  readonly #abort = ({ target }: Event) => this.#controller.abort((target as AbortSignal).reason);
}
