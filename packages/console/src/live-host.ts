import { setImmediate as nextTurn } from 'node:timers/promises';
import { createHost, type Host, type HostOptions, type Secrets, TenonError } from '@tenon/core';
import { describeThrown, isTrusted, problem, readManifestFile } from '@tenon/core/internal';
import type { Problem } from '@tenon/sdk';
import type { ConsoleState } from './api.js';
import { Refusal } from './http/refusal.js';
import { firstState, liveState } from './views/state.js';

type Options = HostOptions & { home: string; secrets: Secrets };

/** The console's host, and the state that the page is shown before, while and after it starts. */
export class LiveHost {
  /** Rejects with a `Refusal` if it cannot start. */
  readonly host: Promise<Host>;
  readonly #closing = new AbortController();
  /** Fires when the console stops. */
  readonly signal: AbortSignal = this.#closing.signal;
  readonly #listeners = new Set<(state: ConsoleState) => void>();
  #started: Host | undefined;
  #state: ConsoleState;
  #json = '';

  constructor(readonly options: Options) {
    this.#state = { ...firstState(options.home, readManifestFile(options.home)), revision: 0 };
    this.host = this.#start();
  }

  /** The state now. Listeners hear of it if it is new, or if `isNew` says that something it leaves out has changed. */
  state({ isNew = false } = {}): ConsoleState {
    if (!this.#started || this.signal.aborted) return this.#state;
    const state = liveState(this.options.home, this.#started);
    const json = JSON.stringify(state);
    if (isNew || json !== this.#json) this.#publish(state);
    this.#json = json;
    return this.#state;
  }

  /** Calls `listener` with each new state, until `signal` fires. */
  follow(listener: (state: ConsoleState) => void, signal: AbortSignal): void {
    this.#listeners.add(listener);
    signal.addEventListener('abort', () => this.#listeners.delete(listener), { once: true });
  }

  /** Brings the host into line with the disk now, where its watcher would take a moment. */
  async reload() {
    const changes = await (await this.host).reload();
    return { changes, state: this.state({ isNew: true }) };
  }

  /** The options for the short-lived hosts that try and notify a plugin. They trust no more than this one does. */
  async sideOptions(): Promise<Options> {
    const { project } = await this.host;
    const { home, trust: decide = ({ path }) => isTrusted(home, path) } = this.options;
    // It is also asked about each project around this one.
    const trust: Options['trust'] = (request) => (request.path === project?.path ? project.trusted : decide(request));
    return { ...this.options, projectPath: project?.path, trust, announce: false };
  }

  /** What the page is told of an error. One that is no `TenonError` is a bug, and is logged too. */
  readonly problemFor = (error: unknown): Problem => {
    const { secrets, logger = console } = this.options;
    if (error instanceof TenonError) return secrets.maskJson(error.problem);
    if ((error as Error)?.name === 'AbortError') return problem('console_refused', 'It was cancelled', 'Start again.');
    logger.error(`The console hit a bug: ${secrets.maskText((error as Error)?.stack ?? describeThrown(error))}`);
    const message = `Tenon hit a bug: ${secrets.maskText(describeThrown(error))}`;
    return problem('console_refused', message, 'The terminal has the details.');
  };

  async close(): Promise<void> {
    this.#closing.abort();
    await (await this.host.catch(() => undefined))?.close();
  }

  async #start(): Promise<Host> {
    // Starting is mostly synchronous work, which the printing of the URL should not wait for.
    await nextTurn();
    try {
      const host = await createHost({ ...this.options, watch: true, signal: this.signal });
      let pending: NodeJS.Immediate | undefined;
      host.onChange(({ type }) => {
        if (type === 'resource.updated') return;
        clearImmediate(pending);
        pending = setImmediate(() => this.state({ isNew: true }));
      });
      this.#started = host;
      this.state();
      return host;
    } catch (error) {
      const cause = this.problemFor(error);
      this.#publish({ ...this.#state, problems: [{ ...cause, blocksCalls: true }] });
      throw new Refusal(503, cause);
    }
  }

  #publish(state: Omit<ConsoleState, 'revision'>): void {
    this.#state = { ...state, revision: this.#state.revision + 1 };
    for (const listener of this.#listeners) listener(this.#state);
  }
}
