import { randomUUID } from 'node:crypto';
import type { Problem } from '@tenon/sdk';
import type { Answer, Question, RunEvent } from './api.js';
import { Lines } from './http/lines.js';
import { refuse } from './http/refusal.js';

/** What work that the page follows can do. */
export interface Run {
  signal: AbortSignal;
  progress(report: { progress?: number; total?: number; message?: string }): void;
  /** Waits for the person. If the run or `signal` ends first, the answer is `cancel`. */
  ask(question: Question, signal?: AbortSignal): Promise<Omit<Answer, 'id'>>;
}

/** The calls and installs under way, and their open questions. */
export class Runs {
  readonly #running = new Map<string, { cancel(): void; ended: Promise<void> }>();
  readonly #questions = new Map<string, (answer: Omit<Answer, 'id'>) => void>();

  constructor(private readonly problemFor: (error: unknown) => Problem) {}

  /** `gone` fires if the page leaves, even before it has been sent anything. */
  start<Result>(gone: AbortSignal, work: (run: Run) => Promise<Result>): Lines<RunEvent<Result>> {
    const id = randomUUID();
    const lines = new Lines<RunEvent<Result>>();
    const cancelled = new AbortController();
    const signal = AbortSignal.any([cancelled.signal, lines.signal, gone]);
    const run: Run = {
      signal,
      progress: (report) => lines.isBackedUp || lines.send({ type: 'progress', ...report }),
      ask: (question, own = signal) => this.#ask(question, AbortSignal.any([signal, own]), lines),
    };

    lines.send({ type: 'started', run: id });
    const ended = work(run)
      .then((result) => lines.send({ type: 'finished', result }))
      .catch((error) => lines.send({ type: 'failed', error: this.problemFor(error) }))
      .finally(() => {
        this.#running.delete(id);
        lines.end();
      });
    this.#running.set(id, { cancel: () => cancelled.abort(), ended });
    return lines;
  }

  answer({ id, ...answer }: Answer): void {
    const settle = this.#questions.get(id) ?? refuse(404, 'That question is no longer open', 'Start again.');
    settle(answer);
  }

  /** One that has just ended needs no cancelling, so an unknown id is no mistake. */
  cancel(id: string): void {
    this.#running.get(id)?.cancel();
  }

  async cancelAll(): Promise<void> {
    const running = [...this.#running.values()];
    for (const { cancel } of running) cancel();
    await Promise.all(running.map(({ ended }) => ended));
  }

  async #ask<Result>(question: Question, signal: AbortSignal, lines: Lines<RunEvent<Result>>) {
    const id = randomUUID();
    const answer = await new Promise<Omit<Answer, 'id'>>((settle) => {
      if (signal.aborted) return settle({ action: 'cancel' });
      signal.addEventListener('abort', () => settle({ action: 'cancel' }), { once: true });
      this.#questions.set(id, settle);
      lines.send({ type: 'question', id, question });
    });
    this.#questions.delete(id);
    return answer;
  }
}
