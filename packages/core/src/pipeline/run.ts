import type { CallOutcome, CallReport, HookStep, ToolCall } from '@tenon/sdk';
import type { Instance } from '../lifecycle/instance.js';
import type { Circumstances } from '../registry/standing.js';
import { type CopyPlan, copyByPlan, copyPlanFor, copyValue } from '../support/copy.js';
import { isRecord } from '../support/values.js';
import type { AskRequest, CallOptions, CallScope } from './call-options.js';
import type { Deadline, Deadlines } from './deadlines.js';
import { Refusal } from './refusal.js';
import type { Passage, Route, Target } from './route.js';

/** One call on its way through the pipeline: what has happened to it, and the means to interrupt it. */
export class Run implements CallScope {
  /** The global is a getter, which costs as much as reading the time. */
  readonly clock = performance;
  readonly startedAt = this.clock.now();
  // No literal: see `blank`.
  readonly hooks = Array.of<HookStep>();
  readonly depth: number;
  readonly starter: Instance | undefined;
  /** The guards' questions for the person. */
  readonly asks: AskRequest['asks'] = [];
  route: Route | undefined;
  /** Another program's tool, lent for this call. */
  lent: Target | undefined;
  /** The plugin behind a prompt or a resource, which has no route. */
  owner: Instance | undefined;
  verdict: CallReport['verdict'] = 'none';
  decidedBy: string | undefined;
  #interruption: Refusal | undefined;
  #interruptWait: ((refusal: Refusal) => void) | undefined;
  #controller: AbortController | undefined;
  #stopListening: (() => void) | undefined;
  #whenEnded: (() => void)[] | undefined;
  #deadline: Deadline | undefined;
  #pause: { holders: number; since: number; deadline: Deadline } | undefined;
  /** Known once the input is final. */
  #copyPlan: CopyPlan | undefined;
  hasEnded = false;

  constructor(
    readonly call: ToolCall,
    readonly options: CallOptions,
    parent: CallScope | undefined,
    private readonly deadlines: Deadlines,
    /** Those of its route, so that a call stays in one project throughout. */
    public circumstances: Circumstances,
    readonly passage: Passage,
  ) {
    this.depth = (parent?.depth ?? 0) + 1;
    this.starter = parent?.starter?.phase === 'starting' ? parent.starter : undefined;
    options.onStart?.(this);
  }

  get signal(): AbortSignal {
    if (!this.#controller) {
      this.#controller = new AbortController();
      if (this.#interruption) this.#abort(this.#interruption);
    }
    return this.#controller.signal;
  }

  /** The tool, if it runs here. */
  get target(): Target | undefined {
    return this.route?.target ?? this.lent;
  }

  get isInterrupted(): boolean {
    return this.#interruption !== undefined;
  }

  fixInput(): void {
    const { input } = this.call;
    this.#copyPlan = isRecord(input) ? copyPlanFor(input) : undefined;
  }

  copyOfInput(rebuildsInstances = false): ToolCall['input'] {
    const { input } = this.call;
    return this.#copyPlan ? copyByPlan(input, this.#copyPlan) : copyValue(input, rebuildsInstances);
  }

  follow(route: Route, circumstances: Circumstances): void {
    this.route = route;
    this.circumstances = circumstances;
    this.call.annotations = route.target?.outline.listed.annotations ?? this.call.annotations;
  }

  /** The call as it stands, for code that must not be able to change it. */
  copyOfCall(): ToolCall {
    return copyOfCall(this.call, this.copyOfInput(true));
  }

  /** Ends the call now, whatever it is waiting for, and fires its signal. */
  interrupt(refusal: Refusal): void {
    if (this.#interruption) return;
    this.#interruption = refusal;
    this.#deadline?.interrupted?.();
    this.#interruptWait?.(refusal);
    this.#abort(refusal);
  }

  cancel(): void {
    if (!this.hasEnded) this.interrupt(CANCELLED);
  }

  throwIfInterrupted(): void {
    if (this.options.signal?.aborted) this.interrupt(CANCELLED);
    if (this.#interruption) throw this.#interruption;
  }

  /** Waits for `work` unless the call is interrupted first. What `work` does after that is ignored. */
  wait<T>(work: PromiseLike<T>, deadline?: Deadline): Promise<T> {
    return this.waitFor((resolve, reject) => Promise.resolve(work).then(resolve, reject), deadline);
  }

  /** Like `wait`, for work that reports its end through callbacks. */
  waitFor<T>(begin: (resolve: (value: T) => void, reject: (why: unknown) => void) => void, deadline?: Deadline) {
    return new Promise<T>((resolve, reject) => {
      let isOver = false;
      const end = () => {
        if (isOver) return;
        isOver = true;
        if (deadline) this.deadlines.clear(deadline);
        this.#deadline = this.#interruptWait = undefined;
      };
      const fail = (why: unknown) => {
        end();
        reject(why);
      };
      this.#interruptWait = fail;
      this.#deadline = deadline;
      if (deadline) this.deadlines.add(deadline);
      begin((value) => {
        end();
        resolve(value);
      }, fail);
      this.#listen();
      if (this.#interruption) fail(this.#interruption);
    });
  }

  /** A deadline that ends the call as timed out. */
  timeLimit(timeoutMs: number, message: () => string): Deadline {
    return { at: this.clock.now() + timeoutMs, expire: () => this.interrupt(new Refusal('timeout', message())) };
  }

  /** Waits for `work` with the current wait's deadline paused. Pauses may overlap. */
  async offTheClock<T>(work: T | PromiseLike<T>): Promise<T> {
    const deadline = this.#deadline;
    if (!deadline) return work;
    const pause = this.#pause?.deadline === deadline ? this.#pause : { holders: 0, since: 0, deadline };
    this.#pause = pause;
    if (pause.holders++ === 0) pause.since = this.clock.now();
    this.deadlines.clear(deadline);
    try {
      return await work;
    } finally {
      if (--pause.holders === 0 && this.#deadline === deadline) {
        deadline.at += this.clock.now() - pause.since;
        this.deadlines.add(deadline);
      }
    }
  }

  whenEnded(): Promise<void> {
    return new Promise((resolve) => {
      this.#whenEnded = [...(this.#whenEnded ?? []), resolve];
    });
  }

  end(): void {
    this.hasEnded = true;
    this.#stopListening?.();
    if (this.#whenEnded) for (const resolve of this.#whenEnded) resolve();
  }

  // A call that never waits looks at its signal between stages, and does not pay for a listener.
  #listen(): void {
    const { signal } = this.options;
    if (!signal || this.#stopListening || this.hasEnded) return;
    const cancel = () => this.cancel();
    if (signal.aborted) cancel();
    signal.addEventListener('abort', cancel);
    this.#stopListening = () => signal.removeEventListener('abort', cancel);
  }

  #abort({ message, outcome }: Refusal): void {
    this.#controller?.abort(new DOMException(message, ABORT_NAMES[outcome] ?? 'TimeoutError'));
  }
}

const ABORT_NAMES: Partial<Record<CallOutcome, string>> = {
  cancelled: 'AbortError',
  input_required: 'InputRequiredError',
};

const CANCELLED = new Refusal('cancelled', 'The call was cancelled.');

export function copyOfCall(call: ToolCall, input: ToolCall['input']): ToolCall {
  const { id, name, cwd, sessionId } = call;
  return { id, name, input, annotations: { ...call.annotations }, cwd, sessionId, origin: { ...call.origin } };
}
