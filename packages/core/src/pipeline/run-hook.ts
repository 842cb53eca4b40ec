import type { HookStep, ToolResult } from '@tenon/sdk';
import type { GuardHookName } from '../definition/outline.js';
import { attributed } from '../lifecycle/attribution.js';
import { PluginContext } from '../lifecycle/context.js';
import { describeThrown, describeValue, sentence } from '../problems.js';
import { copyValue } from '../support/copy.js';
import { type Awaitable, isRecord, isThenable } from '../support/values.js';
import { ALLOWED, ANSWERS, type Answers } from './answers.js';
import { denial, Refusal } from './refusal.js';
import type { Link } from './route.js';
import type { Run } from './run.js';

/**
 * Runs one guard hook, on its own copy of the call, under its deadline. If it throws, is late or returns anything that
 * it may not, this throws the `Refusal` that ends the call. It returns a promise only if the hook does.
 * `subject` is the result, for a result hook; for a hook that judges text, its own fields.
 */
export function runHook<Hook extends GuardHookName>(
  run: Run,
  link: Link,
  subject?: ToolResult | Record<string, unknown>,
): Awaitable<Answers[Hook]> {
  run.throwIfInterrupted();
  const turn = new Turn<Hook>(run, link, run.circumstances.config.hookTimeoutMs);
  try {
    const ctx = new PluginContext(link.instance.services(run.circumstances), run);
    if (subject && link.hook !== 'onToolResult') Object.assign(ctx, subject);
    else {
      ctx.call = run.copyOfCall();
      if (subject) ctx.result = copyValue(subject as ToolResult);
    }
    const returned = attributed(turn.step.plugin, () => link.code(ctx));
    if (!isThenable(returned)) return turn.read(returned);
    return run
      .wait(returned, turn)
      .then((value) => turn.read(value))
      .catch((error) => turn.threw(error));
  } catch (error) {
    return turn.threw(error);
  }
}

/** One hook's turn in one call. Its step says `failed` until the hook has given a valid answer in time. */
class Turn<Hook extends GuardHookName> {
  readonly step: HookStep;
  readonly #startedAt = performance.now();
  readonly at: number;

  constructor(
    private readonly run: Run,
    private readonly link: Link,
    private readonly timeoutMs: number,
  ) {
    this.at = this.#startedAt + timeoutMs;
    this.step = { plugin: link.instance.plugin.id, hook: link.hook, verdict: 'failed', durationMs: 0 };
    run.hooks.push(this.step);
  }

  read(returned: unknown): Answers[Hook] {
    this.step.durationMs = performance.now() - this.#startedAt;
    // No timer can interrupt a hook that blocks, but its late answer need not count.
    if (this.step.durationMs > this.timeoutMs) throw this.refusal();
    const { read, expected } = ANSWERS[this.link.hook as Hook];
    const answer = returned === undefined ? ALLOWED : isRecord(returned) && read(returned);
    if (!answer) throw this.#failed(`it returned ${this.#show(returned)}, and may only return ${expected}`);
    this.step.verdict = answer.verdict;
    return answer as Answers[Hook];
  }

  threw(error: unknown): never {
    this.step.durationMs = performance.now() - this.#startedAt;
    if (error instanceof Refusal) throw error;
    throw this.#failed(this.#withholds ? 'it threw' : describeThrown(error), error);
  }

  /** The refusal for a missed deadline. */
  refusal(): Refusal {
    return this.#failed(`it timed out after ${this.timeoutMs} ms`);
  }

  // What such a hook returned or threw may quote the very text that is being withheld.
  get #withholds(): boolean {
    return this.link.hook === 'onToolResult' || this.link.hook === 'onResponse';
  }

  #show(returned: unknown): string {
    return this.#withholds ? 'something else' : describeValue(returned);
  }

  #failed(why: string, ...thrown: unknown[]): Refusal {
    const { plugin, hook } = this.step;
    this.link.instance
      .services()
      .logger.error(`${hook} failed for ${this.run.call.name}:`, ...(thrown.length ? thrown : [why]));
    if (hook !== 'onToolResult') return denial(plugin, `Its ${hook} hook failed: ${sentence(why)}`);
    const message = `The tool did run, but its result is withheld: the ${hook} hook of ${plugin} failed: ${sentence(why)}`;
    return new Refusal('withheld', message, plugin);
  }
}
