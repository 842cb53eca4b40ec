import { emitKeypressEvents, type Key } from 'node:readline';
import { setImmediate as afterReads, setTimeout as sleep } from 'node:timers/promises';

const input = process.stdin;
const CATCH_UP_MS = 50;

/**
 * Holds the keyboard between entries. Ctrl-C is then a key, and not a signal that would also end the programs that
 * plugins have started; and what is typed is kept for the next prompt, where it cannot answer a question by accident.
 */
export class Keyboard {
  onCtrlC = () => {};
  #typed: string[] = [];
  #isLent = false;

  constructor() {
    emitKeypressEvents(input);
    input.setRawMode(true).on('keypress', this.#take).resume();
  }

  /** Takes in what was typed before now, and still waits in the terminal. */
  async catchUp(): Promise<void> {
    await sleep(CATCH_UP_MS);
    await afterReads();
  }

  /** Lets `read` have the keys. */
  async lend<T>(read: () => Promise<T>): Promise<T> {
    this.#isLent = true;
    try {
      return await read();
    } finally {
      this.#isLent = false;
    }
  }

  takeTyped(): string {
    return this.#typed
      .splice(0)
      .join('')
      .replace(/^\n+|\n+$/g, '');
  }

  close(): void {
    input.off('keypress', this.#take).setRawMode(false).pause();
  }

  readonly #take = (text: string | undefined, { name, ctrl, meta }: Key) => {
    if (this.#isLent) return;
    if (ctrl && name === 'c') this.onCtrlC();
    else if (name === 'backspace') this.#typed.pop();
    else if (name === 'return' || name === 'enter') this.#typed.push('\n');
    else if (text && !ctrl && !meta && /^[\t\P{Cc}]+$/u.test(text)) this.#typed.push(text);
  };
}
