import type { HookStep } from '@tenon/sdk';
import type { GuardHookName } from '../definition/outline.js';
import { attributed } from '../lifecycle/attribution.js';
import { PluginContext } from '../lifecycle/context.js';
import { describeThrown, describeValue, sentence } from '../problems.js';
import { shapeKeeper } from '../support/keep-shape.js';
import { isRecord, isThenable } from '../support/values.js';
import { ANSWERS, type Answers } from './answers.js';
import type { Deadline } from './deadlines.js';
import { denial, Refusal } from './refusal.js';
import type { Link } from './route.js';
import type { Run } from './run.js';

const [keepChain, keepContext] = [shapeKeeper(), shapeKeeper()];

/** What one kind of hook is shown, and what becomes of its answers. */
export interface Stage<Hook extends GuardHookName> {
  /** Adds the hook's own fields to its context. Each hook must get its own copy of them. */
  show(ctx: PluginContext, run: Run): void;
  /** Takes any answer but a deny, which ends the call. */
  take(answer: Exclude<Answers[Hook], { verdict: 'deny' }>, run: Run, plugin: string): void;
}

/**
 * Runs guard hooks one at a time, each under its deadline. If one denies, throws, is late or returns anything that it
 * may not, this throws the `Refusal` that ends the call. It returns a promise only if a hook does.
 */
export function runHooks<Hook extends GuardHookName>(
  run: Run,
  links: readonly Link[],
  stage: Stage<Hook>,
): Promise<void> | undefined {
  if (links.length === 0) return undefined;
  const chain = new Chain(run, links, stage);
  keepChain(chain);
  const pending = chain.advance();
  return pending && chain.finishAfter(pending);
}

/** The hooks of one stage of one call. One wait and one deadline, which moves on with each hook, serve them all. */
class Chain<Hook extends GuardHookName> implements Deadline {
  at = 0;
  #index = 0;
  #link: Link;
  /** It says `failed` until the hook has given a valid answer in time. */
  #step!: HookStep;
  /** Reading the clock is much of what a hook costs, so each one's end is the next one's start. */
  #startedAt: number;
  readonly #timeoutMs: number;

  constructor(
    private readonly run: Run,
    private readonly links: readonly Link[],
    private readonly stage: Stage<Hook>,
  ) {
    this.#link = links[0] as Link;
    this.#startedAt = run.clock.now();
    this.#timeoutMs = run.circumstances.config.hookTimeoutMs;
  }

  /** Runs hooks up to the end, or until one returns a promise, which this returns. */
  advance(): PromiseLike<unknown> | undefined {
    const { run, links } = this;
    while (this.#index < links.length) {
      run.throwIfInterrupted();
      const link = links[this.#index++] as Link;
      this.#link = link;
      this.#step = { ...link.step };
      run.hooks.push(this.#step);
      let returned: unknown;
      try {
        const ctx = new PluginContext(link.instance.services(run.circumstances), run);
        this.stage.show(ctx, run);
        keepContext(ctx);
        returned = attributed(link.plugin, link.code, ctx);
        if (isThenable(returned)) {
          this.at = this.#startedAt + this.#timeoutMs;
          return returned;
        }
      } catch (error) {
        throw this.#threw(error);
      }
      this.#read(returned);
    }
    return undefined;
  }

  finishAfter(first: PromiseLike<unknown>): Promise<void> {
    return this.run.waitFor<void>((resolve, reject) => {
      const threw = (error: unknown) => void (this.run.isInterrupted || reject(this.#threw(error)));
      const answered = (returned: unknown) => {
        if (this.run.isInterrupted) return;
        try {
          this.#read(returned);
          const next = this.advance();
          if (next) Promise.resolve(next).then(answered, threw);
          else resolve();
        } catch (refusal) {
          reject(refusal);
        }
      };
      Promise.resolve(first).then(answered, threw);
    }, this);
  }

  expire(): void {
    this.run.interrupt(this.#late());
  }

  interrupted(): void {
    this.#stopClock();
  }

  #read(returned: unknown): void {
    // No timer can interrupt a hook that blocks, but its late answer need not count.
    if (this.#stopClock() > this.#timeoutMs) throw this.#late();
    if (returned === undefined) {
      this.#step.verdict = 'allow';
      return;
    }
    const { plugin, hook } = this.#link;
    const { read, expected } = ANSWERS[hook as Hook];
    let answer: Answers[GuardHookName] | undefined | false;
    try {
      answer = isRecord(returned) && read(returned);
    } catch (error) {
      throw this.#failedWith(error);
    }
    if (!answer) {
      const what = this.#withholds ? 'something else' : describeValue(returned);
      throw this.#failed(`it returned ${what}, and may only return ${expected}`);
    }
    this.#step.verdict = answer.verdict;
    if (answer.verdict === 'deny') throw denial(plugin, answer.reason);
    this.stage.take(answer as Parameters<Stage<Hook>['take']>[0], this.run, plugin);
  }

  #stopClock(): number {
    const now = this.run.clock.now();
    const durationMs = now - this.#startedAt;
    this.#startedAt = now;
    this.#step.durationMs = durationMs;
    return durationMs;
  }

  #threw(error: unknown): Refusal {
    this.#stopClock();
    return this.#failedWith(error);
  }

  #failedWith(error: unknown): Refusal {
    return this.#failed(this.#withholds ? 'it threw' : describeThrown(error), error);
  }

  #late(): Refusal {
    return this.#failed(`it timed out after ${this.#timeoutMs} ms`);
  }

  // What such a hook returned or threw may quote the very text that is being withheld.
  get #withholds(): boolean {
    return this.#link.hook === 'onToolResult' || this.#link.hook === 'onResponse';
  }

  #failed(why: string, ...thrown: unknown[]): Refusal {
    const { plugin, hook, instance } = this.#link;
    instance.services().logger.error(`${hook} failed for ${this.run.call.name}:`, ...(thrown.length ? thrown : [why]));
    if (hook !== 'onToolResult') return denial(plugin, `Its ${hook} hook failed: ${sentence(why)}`);
    const message = `The tool did run, but its result is withheld: the ${hook} hook of ${plugin} failed: ${sentence(why)}`;
    return new Refusal('withheld', message, plugin);
  }
}
