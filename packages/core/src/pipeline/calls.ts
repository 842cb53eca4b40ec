import type { CallOrigin, CallOutcome, CallReport, ListedTool, Logger, ToolCall, ToolResult } from '@tenon/sdk';
import { DEFAULT_TIMEOUT_MS } from '../definition/outline.js';
import type { Instance } from '../lifecycle/instance.js';
import { describeThrown, explain, TenonError } from '../problems.js';
import { maskResult } from '../settings/mask-result.js';
import type { Secrets } from '../settings/secrets.js';
import type { StorageRoot } from '../storage/storage-root.js';
import { blank } from '../support/blank.js';
import { ChurnSet } from '../support/churn-map.js';
import { type CallOptions, type CallScope, MAX_CALL_DEPTH } from './call-options.js';
import { capSize } from './cap-size.js';
import { Deadlines } from './deadlines.js';
import { type EventBus, reportable } from './event-bus.js';
import { judge, type PipelineParts, perform } from './pipeline.js';
import { Refusal } from './refusal.js';
import { errorResult } from './results.js';
import { type Passage, type Target, uses } from './route.js';
import { Run } from './run.js';

// A plugin that recurses through a context saved from `onInit` is always at depth 1.
const MAX_PLUGIN_CALLS_IN_FLIGHT = 10_000;

const REPORT_KEYS = ['call', 'outcome', 'verdict', 'decidedBy', 'durationMs', 'hooks'];
const BLANK_CALL = blank('id', 'name', 'input', 'annotations', 'cwd', 'sessionId', 'origin');
const BLANK_FINISHED = blank(...REPORT_KEYS, 'result', 'tool');
const BLANK_EVENT = blank('type', ...REPORT_KEYS);

const SHUTTING_DOWN = new Refusal('cancelled', 'The call was cancelled: the host is shutting down.');

/** A call's result, and how it came about. */
export interface FinishedCall extends CallReport {
  result: ToolResult;
  /** The tool that was found, if one was. */
  tool: ListedTool | undefined;
}

/** The end of a request for a prompt or a resource. `unknown_tool` stands for any name or URI that is not known. */
export type Served<T> = { callId: string } & (
  | { outcome: 'ok'; value: T }
  | { outcome: Refusal['outcome']; message: string }
);

export interface CallsParts extends PipelineParts {
  events: EventBus;
  storage: StorageRoot;
  logger: Logger;
}

/** The calls in flight. Each that enters ends in exactly one result and one event, whatever happens in between. */
export class Calls {
  readonly #running = new ChurnSet<Run>();
  readonly #deadlines = new Deadlines();
  readonly #idPrefix = Date.now().toString(36) + Math.random().toString(36).slice(2, 10);
  #count = 0;
  #admits: 'all' | 'plugins' | 'none' = 'all';

  constructor(readonly parts: CallsParts) {}

  /** Never rejects. */
  async run(
    name: string,
    args: unknown,
    options: CallOptions,
    parent?: CallScope,
    lent?: Target,
  ): Promise<FinishedCall> {
    const run = this.#begin(name, options, parent, lent ? 'lent' : 'own');
    run.lent = lent;
    if (lent) run.call.annotations = lent.outline.listed.annotations ?? {};
    const isHeard = this.#admits !== 'none';
    let result: ToolResult;
    let outcome: CallOutcome;
    let isAdmitted = false;
    try {
      this.#admit(run);
      isAdmitted = true;
      // This always waits a turn. So a call that is cancelled at once never reaches its handler, and a chain of calls
      // made by handlers or observers cannot overflow the stack.
      const route = await judge(run, args, this.parts);
      const performed = perform(run, route, this.parts);
      result = performed instanceof Promise ? await performed : performed;
      outcome = result.isError ? 'error' : 'ok';
    } catch (error) {
      const refusal = this.#refusalFor(run, error);
      result = errorResult(refusal.message);
      outcome = refusal.outcome;
      // An observer that answers each refusal with a call must neither fill the stack nor starve the shutdown.
      if (!isAdmitted) await new Promise((resolve) => setImmediate(resolve));
    }

    const { secrets, storage } = this.parts;
    // Masked first: a cut through a secret would leave a part that no longer matches.
    if (!secrets.isEmpty) result = maskResult(result, secrets, authorOf(run, outcome));
    if (!lent) result = capSize(result, run.circumstances.config.maxResultChars, run.call.id, storage);

    const { call, verdict, decidedBy, durationMs, hooks } = this.#end(run, outcome);
    const tool = run.route?.target?.outline.listed;
    const finished = { ...BLANK_FINISHED, call, outcome, verdict, decidedBy, durationMs, hooks, result, tool };
    // An observer may answer any event with a call, so the refusals of those cannot go on being events.
    if (run.depth <= MAX_CALL_DEPTH + 1 && isHeard) this.announce(finished, run.depth);
    return finished;
  }

  /** Tells observers how a call ended. */
  announce(report: CallReport & Partial<Pick<FinishedCall, 'tool'>>, depth = 1): void {
    const { outcome, verdict, decidedBy, durationMs, hooks } = report;
    const { secrets, events } = this.parts;
    if (!events.callsAreObserved) return;
    const type = outcome === 'input_required' ? 'tool.suspended' : 'tool.finished';
    const call = secrets.isEmpty ? report.call : maskCall(report.call, secrets, report.tool !== undefined);
    events.emit({ ...BLANK_EVENT, type, call, outcome, verdict, decidedBy, durationMs, hooks }, depth);
  }

  /** Runs one part of the pipeline, and announces nothing. `refusal` says why it ended early. Never rejects. */
  async attempt(
    name: string,
    options: CallOptions,
    passage: Passage,
    work: (run: Run) => Promise<void>,
  ): Promise<CallReport & { refusal?: string }> {
    const run = this.#begin(name, options, undefined, passage);
    try {
      this.#admit(run);
      await work(run);
      return this.#end(run, 'ok');
    } catch (error) {
      const { outcome, message } = this.#refusalFor(run, error);
      return { ...this.#end(run, outcome), refusal: this.parts.secrets.maskText(message, run.decidedBy) };
    }
  }

  /** Serves a request that is no tool call, and so meets no guard, with the same limits and the same ways to end. */
  async serve<T>(label: string, options: CallOptions, work: (run: Run) => Promise<T>): Promise<Served<T>> {
    const run = this.#begin(label, options, undefined, 'own');
    const timedOut = () => `${label} timed out after ${DEFAULT_TIMEOUT_MS} ms.`;
    const mask = (text: string) => this.parts.secrets.maskText(text, run.owner?.plugin.id);
    try {
      this.#admit(run);
      run.throwIfInterrupted();
      const value = await run.wait(work(run), run.timeLimit(DEFAULT_TIMEOUT_MS, timedOut));
      return { outcome: 'ok', callId: run.call.id, value };
    } catch (error) {
      if (error instanceof Refusal)
        return { outcome: error.outcome, callId: run.call.id, message: mask(error.message) };
      if (error instanceof TenonError)
        return { outcome: 'unavailable', callId: run.call.id, message: mask(explain(error.problem)) };
      (run.owner?.services().logger ?? this.parts.logger).error(`${label} failed:`, error);
      return { outcome: 'error', callId: run.call.id, message: mask(`${label} failed: ${describeThrown(error)}`) };
    } finally {
      this.#end(run, 'ok');
    }
  }

  /** Settles when the calls that use this instance now have ended. */
  drained(instance: Instance): Promise<unknown> {
    const users = this.#running
      .keys()
      .filter(({ route, owner }) => owner === instance || (route && uses(route, instance)));
    return Promise.all(users.map((run) => run.whenEnded()));
  }

  /** Cancels every call in flight. From now on, only plugins may make new ones, or nobody. */
  async cancelAll(stillAdmits: 'plugins' | 'none'): Promise<void> {
    this.#admits = stillAdmits;
    const ended = this.#running.keys().map((run) => run.whenEnded());
    for (const run of this.#running.keys()) run.interrupt(SHUTTING_DOWN);
    await Promise.all(ended);
  }

  #begin(name: string, options: CallOptions, parent: CallScope | undefined, passage: Passage): Run {
    const call = this.#newCall(String(name), options);
    const run = new Run(call, options, parent, this.#deadlines, this.parts.registry.circumstances, passage);
    this.#running.add(run);
    return run;
  }

  #end(run: Run, outcome: CallOutcome): CallReport {
    this.#running.delete(run);
    run.end();
    const { call, verdict, decidedBy, hooks } = run;
    return { call, outcome, verdict, decidedBy, durationMs: run.clock.now() - run.startedAt, hooks };
  }

  #refusalFor(run: Run, error: unknown): Refusal {
    const refusal = error instanceof Refusal ? error : this.#unexpected(run, error);
    run.decidedBy = refusal.decidedBy ?? run.decidedBy;
    if (refusal.outcome === 'denied') run.verdict = 'deny';
    return refusal;
  }

  #newCall(name: string, { via = 'library', client, nativeName, caller, cwd, sessionId, callId }: CallOptions) {
    const origin: CallOrigin = { via };
    if (client !== undefined) origin.client = client;
    if (nativeName !== undefined) origin.nativeName = nativeName;
    if (caller !== undefined) origin.caller = caller;
    const id = callId ?? `${this.#idPrefix}-${++this.#count}`;
    cwd ??= this.parts.registry.circumstances.project?.path ?? process.cwd();
    return { ...BLANK_CALL, id, name, input: {}, annotations: {}, cwd, sessionId, origin };
  }

  #admit({ depth, call }: Run): void {
    if (this.#admits !== 'all' && (this.#admits === 'none' || call.origin.via !== 'plugin')) throw SHUTTING_DOWN;
    if (depth > MAX_CALL_DEPTH) {
      const limit = `calls are nested too deep, past the depth limit of ${MAX_CALL_DEPTH}`;
      throw new Refusal('error', `${call.name} was not called: ${limit}. Does a tool or a hook call itself?`);
    }
    if (call.origin.via === 'plugin' && this.#running.size > MAX_PLUGIN_CALLS_IN_FLIGHT) {
      throw new Refusal('error', `${call.name} was not called: over ${MAX_PLUGIN_CALLS_IN_FLIGHT} calls are running.`);
    }
  }

  #unexpected({ call }: Run, error: unknown): Refusal {
    this.parts.logger.error(`The call to ${call.name} broke off:`, error);
    return new Refusal('error', `The call to ${call.name} broke off: ${describeThrown(error)}`);
  }
}

/** Masks all that a client chose. A listed tool's name is public already, and observers go by it. */
function maskCall(call: ToolCall, secrets: Secrets, isListed: boolean): ToolCall {
  const { name, cwd, sessionId, origin } = call;
  return {
    ...call,
    ...secrets.maskJson({ cwd, sessionId }),
    name: isListed ? name : secrets.maskText(name),
    input: reportable(call.input, (plain) => secrets.maskJson(plain)),
    origin: { ...secrets.maskJson(origin), via: origin.via },
  };
}

/** The plugin whose words a result holds. */
function authorOf({ decidedBy, route }: Run, outcome: CallOutcome): string | undefined {
  return outcome === 'denied' || outcome === 'withheld' ? decidedBy : route?.target?.owner.plugin.id;
}
