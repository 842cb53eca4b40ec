import truncatedWidth from 'fast-string-truncated-width';

/** Spaces, and a word that the next piece may go on with. Scripts from U+2E80 up are written without spaces. */
const UNFINISHED = /(?<! ) *(?<![!-\u2E7F])[!-\u2E7F]{0,80}$/;
const PIECES = /\n| *[!-\u2E7F]+| *[^\n ]| +/gu;

/** Breaks text between words as it streams. Fenced code is left to the terminal, so that it can be copied whole. */
export class WordWrap {
  #held = '';
  #column = 0;
  #isLineBlank = true;
  #isInFence = false;

  constructor(private readonly columns: () => number) {}

  /** What can be shown so far. */
  push(text: string): string {
    const all = this.#held + text;
    this.#held = UNFINISHED.exec(all)?.[0] ?? '';
    return all.slice(0, all.length - this.#held.length).replace(PIECES, this.#place);
  }

  /** The rest, after which the text is taken to start on a new line. */
  end(): string {
    const rest = this.#held.replace(PIECES, this.#place);
    [this.#held, this.#column, this.#isLineBlank, this.#isInFence] = ['', 0, true, false];
    return rest;
  }

  readonly #place = (piece: string): string => {
    const word = piece.replace(/^ +/, '');
    const { width } = truncatedWidth(piece);
    const startsWord = word.trim() !== '' && (word !== piece || word >= '\u2E80');
    const mayBreak = startsWord && !this.#isLineBlank && !this.#isInFence;
    if (this.#isLineBlank && word.startsWith('```')) this.#isInFence = !this.#isInFence;
    this.#isLineBlank = piece === '\n' || (this.#isLineBlank && word.trim() === '');

    const columns = this.columns();
    const breaks = mayBreak && this.#column + width > columns;
    const end = breaks ? width - (piece.length - word.length) : this.#column + width;
    // The terminal itself wraps what is wider than it.
    this.#column = piece === '\n' ? 0 : end > columns ? end % columns || columns : end;
    return breaks ? `\n${word}` : piece;
  };
}
