import { type Answer, type HookEvent, refusalOf, tooLate } from '@tenon/clients';
import { describeThrown } from '@tenon/core/internal';
import { divertDescriptors } from '../process/descriptors.js';
import { secrets } from '../secrets.js';
import { restrainChildProcesses } from './child-processes.js';
import { answerWith, CODE_AT, DENIED_VARIABLE, EXIT_KEY, FLUSH_MS, type Output, STAGE, STAGE_AT } from './output.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

// Unlike `process.exit`, it runs no `exit` listener, any of which could change the code.
const reallyExit = (process as unknown as { reallyExit(code: number): never }).reallyExit.bind(process);

/** Sees to it that the client gets exactly one answer, in time, whatever plugins do. */
export class HookProcess {
  /** Once it is known, a failure can be answered in the client's format. */
  event: HookEvent | undefined;
  /** The event as it came. */
  input = '';
  /** Until then, a plugin that tries to exit is only being listed, and fails alone. */
  isJudging = false;
  readonly #shared = new Int32Array(new SharedArrayBuffer(8));
  readonly #failed: Promise<never>;
  #fail: (why: string) => void = () => {};
  #dueAt: number;
  #isWatched = false;

  constructor(private readonly seconds: number) {
    this.#dueAt = Date.now() + seconds * 1000;
    this.#failed = new Promise((_resolve, reject) => {
      this.#fail = reject;
    });
    setTimeout(() => this.#fail(this.#lateness()), this.#dueAt - Date.now());
    for (const name of SIGNALS) {
      const starting = process.listeners(name);
      process.on(name, () => this.#fail(`The hook was stopped by ${name}`));
      for (const listener of starting) process.off(name, listener);
    }
  }

  /** Gives the client the answer that `work` comes to or, failing that, a refusal. Returns the one that it gave. */
  async answer(work: Promise<Answer>): Promise<Answer> {
    const refuse = (error: unknown) => refusalOf(this.event, secrets.maskText(describeThrown(error)));
    let answer = await Promise.race([this.#failed, work]).catch(refuse);
    // Code that never yielded has kept the timer from firing.
    if (Date.now() > this.#dueAt) answer = refuse(this.#lateness());
    if (!answerWith(this.#shared, outputOf(answer))) this.end();
    this.#dueAt = Date.now() + FLUSH_MS;
    setTimeout(this.end, FLUSH_MS);
    return answer;
  }

  /** Call it before plugin code runs that is not Tenon's own. */
  readonly watch = (): void => {
    if (this.#isWatched) return;
    this.#isWatched = true;
    for (const name of ['exit', 'reallyExit', 'abort']) {
      const refuse = () => {
        if (this.isJudging) this.#fail(`A plugin called process.${name}()`);
        throw new Error(`It called process.${name}(), which a plugin may not do`);
      };
      Object.assign(process, { [name]: refuse });
    }
    divertDescriptors();
    restrainChildProcesses(() => this.#dueAt);
    Object.defineProperty(globalThis, Symbol.for(EXIT_KEY), { value: this.end });

    const why = `${this.#lateness()}: a plugin did not give way`;
    // If the process has to be killed, the client goes by stderr alone.
    const denial = refusalOf(this.event, why);
    const refusal = { ...outputOf(denial), stderr: `Denied by tenon: ${why}.\n` };
    const { Worker } = process.getBuiltinModule('node:worker_threads');
    const env = { ...process.env, [DENIED_VARIABLE]: why };
    const rerun = denial.reports && { args: process.argv.slice(1), cwd: process.cwd(), env, input: this.input };
    const workerData = { shared: this.#shared, dueAt: this.#dueAt, refusal, rerun };
    new Worker(new URL('watchdog-thread.js', import.meta.url), { workerData, execArgv: [], env: {} }).on(
      'error',
      (error) => this.#fail(`The watchdog failed: ${describeThrown(error)}`),
    );
  };

  /** Ends the process with the answer's exit code. */
  readonly end = (): never => {
    Atomics.wait(this.#shared, STAGE_AT, STAGE.writing);
    return reallyExit(Atomics.load(this.#shared, CODE_AT));
  };

  #lateness(): string {
    return this.event ? tooLate(this.seconds) : `The event on stdin did not end within ${this.seconds} s`;
  }
}

function outputOf({ reply, failure }: Answer): Output {
  if (failure !== undefined) return { stdout: '', stderr: `${failure}\n`, code: 2 };
  return { stdout: reply ? `${JSON.stringify(reply)}\n` : '', stderr: '', code: 0 };
}
