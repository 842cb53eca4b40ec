import pTimeout from 'p-timeout';

/**
 * A controller that also aborts when any of `sources` does, until `unlink` is called.
 * Unlike with `AbortSignal.any`, a source that outlives it then lets go at once, whatever still listens to it.
 */
export function linkedController(...sources: (AbortSignal | undefined)[]) {
  const controller = new AbortController();
  const abort = () => controller.abort(sources.find((source) => source?.aborted)?.reason);
  for (const source of sources) {
    if (source?.aborted) abort();
    source?.addEventListener('abort', abort);
  }
  const unlink = () => {
    for (const source of sources) source?.removeEventListener('abort', abort);
  };
  return { controller, unlink };
}

/** Waits for `work`, but rejects once `signal` fires. */
export function unlessAborted<T>(work: PromiseLike<T>, signal: AbortSignal | undefined): Promise<T> {
  return pTimeout(work, { milliseconds: Infinity, signal });
}
