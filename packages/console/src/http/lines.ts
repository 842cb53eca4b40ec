const BACKLOG_LINES = 256;

/** A response that is written a line of JSON at a time. */
export class Lines<Line> {
  readonly stream: ReadableStream<Uint8Array>;
  readonly #ended = new AbortController();
  /** Fires when either side ends it. */
  readonly signal: AbortSignal = this.#ended.signal;
  #controller!: ReadableStreamDefaultController<Uint8Array>;

  constructor() {
    this.stream = new ReadableStream(
      {
        start: (controller) => {
          this.#controller = controller;
        },
        cancel: () => this.#ended.abort(),
      },
      { highWaterMark: BACKLOG_LINES },
    );
  }

  /** Whether the reader is so far behind that lines it can do without should be left out. */
  get isBackedUp(): boolean {
    return (this.#controller.desiredSize ?? 0) <= 0;
  }

  send(line: Line): void {
    if (!this.signal.aborted) this.#controller.enqueue(Buffer.from(`${JSON.stringify(line)}\n`));
  }

  end(): void {
    if (!this.signal.aborted) this.#controller.close();
    this.#ended.abort();
  }
}
