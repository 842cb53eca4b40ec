import type { TurnEvent } from '@tenon/sdk';
import { errorStyle, inert } from '../print/style.js';
import { stdout } from '../process/stdout.js';
import { say } from '../terminal/say.js';
import { WordWrap } from '../terminal/word-wrap.js';
import { callLine, noticeLine, resultLine } from './activity.js';

const { stderr } = process;
/** A line break or a character that the next piece of text may complete. */
const UNFINISHED = /[\r\uD800-\uDBFF]$/;

/** Shows one turn: what the agent does on stderr and, if `streams`, what it says on stdout as it says it. */
export class TurnView {
  /** Text that is not shown yet. */
  #held = '';
  readonly #wrap = stdout.isTTY && stdout.columns > 0 ? new WordWrap(() => stdout.columns) : undefined;
  #isMidLine = false;
  #isMarkShown = false;
  /** The call that the last line shows. */
  #lastCall: string | undefined;
  /** Events that came while the person was being asked. */
  #deferred: TurnEvent[] | undefined;
  #questions: Promise<unknown> = Promise.resolve();

  constructor(private readonly streams: boolean) {
    this.#markWaiting();
  }

  readonly show = (event: TurnEvent): void => {
    if (this.#deferred) this.#deferred.push(event);
    else if (event.type === 'text') this.#takeText(event.text);
    else {
      this.#breakOff();
      say(this.#lineFor(event));
      this.#lastCall = event.type === 'tool-call' ? event.request.id : undefined;
      this.#markWaiting();
    }
  };

  /** Gives `ask` the screen, after any earlier question. */
  interrupt<T>(ask: () => Promise<T>): Promise<T> {
    const answered = this.#questions.then(async () => {
      this.#breakOff();
      const deferred: TurnEvent[] = [];
      this.#deferred = deferred;
      try {
        return await ask();
      } finally {
        this.#deferred = undefined;
        this.#markWaiting();
        deferred.forEach(this.show);
      }
    });
    this.#questions = answered.catch(() => {});
    return answered;
  }

  /** Leaves the cursor on a clean line. `isAnswered` says that the caller will print the last text itself. */
  async end(isAnswered = false): Promise<void> {
    await this.#questions;
    if (isAnswered) this.#held = '';
    this.#breakOff();
  }

  #lineFor(event: Exclude<TurnEvent, { type: 'text' }>): string {
    if (event.type === 'tool-call') return callLine(event.request);
    if (event.type !== 'tool-result') return noticeLine(event);
    return resultLine(event.result, event.outcome, event.request.id === this.#lastCall ? '' : event.request.name);
  }

  #takeText(text: string): void {
    this.#held += text;
    if (!this.streams) return;
    const ready = this.#held.replace(UNFINISHED, '');
    this.#held = this.#held.slice(ready.length);
    this.#write(this.#wrap?.push(inert(ready)) ?? inert(ready));
  }

  #write(text: string): void {
    if (!text) return;
    this.#clearMark();
    stdout.write(text);
    this.#isMidLine = !text.endsWith('\n');
    this.#lastCall = undefined;
  }

  #breakOff(): void {
    this.#write(this.#wrap?.end() ?? '');
    this.#clearMark();
    if (this.#isMidLine) stdout.write('\n');
    if (!this.streams && this.#held.trim()) say(errorStyle.dim(inert(this.#held.trim())));
    this.#held = '';
    this.#isMidLine = false;
  }

  // The cursor goes back over the mark, so that a plugin's log line replaces it.
  #markWaiting(): void {
    this.#isMarkShown = stderr.isTTY === true;
    if (this.#isMarkShown) stderr.write(`${errorStyle.dim('…')}\r`);
  }

  #clearMark(): void {
    if (this.#isMarkShown) stderr.write('\x1b[K');
    this.#isMarkShown = false;
  }
}
