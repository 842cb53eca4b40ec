import { type Host, TenonError } from '@tenon/core';
import { describeThrown, explain, problem } from '@tenon/core/internal';
import type { Gateway, Problem } from '@tenon/sdk';
import type { Serving } from '../api.js';

interface Attempt {
  controller: AbortController;
  /** Undefined while it is starting. */
  outcome?: { address: string | undefined; problem?: undefined } | { problem: Problem };
  /** What the outcome holds for. When this changes, the channel is stopped and tried again. */
  basis?: string;
  changedWhileStarting?: boolean;
  ended: Promise<void>;
}

/** Keeps the channels that should run running, as plugins and their settings change. */
export class Channels {
  readonly #attempts = new Map<string, Attempt>();
  #phase: 'opening' | 'open' | 'closed' = 'opening';

  constructor(
    private readonly host: Host,
    private readonly named: readonly string[] | undefined,
    private readonly gatewayFor: (name: string, stopped: AbortSignal) => Gateway,
  ) {}

  /** Settles when each channel has started, or has been refused. */
  async open(): Promise<void> {
    this.sync();
    for (const { ended } of this.#attempts.values()) await ended;
    if (this.#phase === 'opening') this.#phase = 'open';
  }

  sync(): void {
    if (this.#phase === 'closed') return;
    const known = this.host.listBlocks('channel');
    const wanted = new Set(this.named ?? known.filter(({ optIn }) => !optIn).map(({ name }) => name));
    const previous = new Map(this.#attempts);
    for (const [name, { outcome, basis }] of previous) {
      if (!wanted.has(name) || (outcome && basis !== this.#basisOf(name, known))) this.#stop(name);
    }
    for (const name of wanted) {
      if (this.#attempts.has(name)) continue;
      const attempt: Attempt = { controller: new AbortController(), ended: Promise.resolve() };
      this.#attempts.set(name, attempt);
      attempt.ended = this.#start(name, attempt, previous.get(name));
    }
  }

  running(): Serving['channels'] {
    return [...this.#attempts].flatMap(([name, { outcome }]) =>
      outcome && !outcome.problem ? { name, ...(outcome.address && { address: outcome.address }) } : [],
    );
  }

  refused(): Serving['refused'] {
    return [...this.#attempts].flatMap(([name, { outcome }]) =>
      outcome?.problem ? { name, problem: outcome.problem } : [],
    );
  }

  async close(): Promise<void> {
    this.#phase = 'closed';
    const starting = [...this.#attempts.values()].map(({ ended }) => ended);
    for (const name of this.#attempts.keys()) this.#stop(name);
    await Promise.all(starting);
  }

  async #start(name: string, attempt: Attempt, last: Attempt | undefined): Promise<void> {
    const { host } = this;
    const { controller } = attempt;
    const { signal } = controller;
    let before: string | undefined;
    try {
      const channel = await host.activate('channel', { name, signal });
      before = this.#basisOf(name);
      attempt.outcome = { address: (await channel.start(this.gatewayFor(name, signal))) || undefined };
    } catch (error) {
      const unexpected = `The channel ${name} did not start: ${describeThrown(error)}`;
      attempt.outcome = {
        problem: error instanceof TenonError ? error.problem : problem('block_failed', unexpected, 'See: tenon doctor'),
      };
      controller.abort();
    }
    attempt.basis = this.#basisOf(name);
    // Started again, but only once: a channel may store a setting of its own each time that it starts.
    if (before !== undefined && before !== attempt.basis && !last?.changedWhileStarting) {
      Object.assign(attempt, { basis: before, changedWhileStarting: true });
      return this.sync();
    }

    const { outcome } = attempt;
    if (this.#phase !== 'open' || this.#attempts.get(name) !== attempt) return;
    if (!outcome.problem)
      host.logger.info(`The channel ${name} has started${outcome.address ? `: ${outcome.address}` : '.'}`);
    else if (outcome.problem.message !== last?.outcome?.problem?.message) host.logger.warn(explain(outcome.problem));
  }

  #stop(name: string): void {
    const attempt = this.#attempts.get(name);
    this.#attempts.delete(name);
    attempt?.controller.abort();
    const wasRunning = attempt?.outcome && !attempt.outcome.problem;
    if (wasRunning && this.#phase === 'open') this.host.logger.info(`The channel ${name} has stopped.`);
  }

  #basisOf(name: string, known = this.host.listBlocks('channel')): string {
    const block = known.find((candidate) => candidate.name === name);
    return JSON.stringify(block ? [block.problems, this.host.revisionOf(block.plugin)] : []);
  }
}
