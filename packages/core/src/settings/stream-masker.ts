import type { Secrets } from './secrets.js';

/** Masks text that comes in pieces, where a secret may straddle two. It holds back only what could begin one. */
export class StreamMasker {
  #held = '';

  constructor(private readonly secrets: Secrets) {}

  push(piece: string): string {
    if (this.secrets.isEmpty) return piece;
    const text = this.#held + piece;
    const cut = this.secrets.safeCut(text);
    this.#held = text.slice(cut);
    return this.secrets.maskText(text.slice(0, cut));
  }

  end(): string {
    const rest = this.#held;
    this.#held = '';
    return this.secrets.maskText(rest);
  }
}
