import type { Readable, Writable } from 'node:stream';
import type { Host } from '@tenon/core';
import { once } from '@tenon/core/internal';
import { checkOptions, type McpServerOptions } from '../serving/options.js';
import { newSessionId, Visit } from '../serving/visit.js';
import { Dispatcher } from './dispatcher.js';
import { Wire } from './wire.js';

export interface StdioOptions extends Pick<McpServerOptions, 'search' | 'signingKey'> {
  stdin?: Readable;
  stdout?: Writable;
  /** Ends the connection when it fires. */
  signal?: AbortSignal;
  onError?: (error: Error) => void;
}

/**
 * Serves a host on stdio, to a client of either protocol era. It settles when the connection has ended, by which
 * time its calls are cancelled. Closing the host is left to the caller.
 *
 * @example
 * const host = await createHost({ plugins: [notes] });
 * await serveStdio(host);
 * await host.close();
 */
export async function serveStdio(host: Host | Promise<Host>, options: StdioOptions = {}): Promise<void> {
  const { stdin = process.stdin, stdout = process.stdout, signal, onError, ...serving } = options;
  checkOptions(serving);
  if (signal?.aborted) return;
  const wire = new Wire(stdin, stdout, Promise.allSettled([host]));
  const dispatcher = new Dispatcher(wire, new Visit(host, newSessionId()), serving, onError);
  // The SDK has last words for those who listen.
  const stop = once(() => dispatcher.close().then(() => wire.close()));
  wire.start(dispatcher, onError);
  signal?.addEventListener('abort', stop);
  await wire.closed;
  signal?.removeEventListener('abort', stop);
  await stop();
}
