import { createHost } from '@tenon/core';
import { refuseIfMountedInItself, serveStdio } from '@tenon/mcp';
import type { Invocation } from '../invocation.js';
import { logger } from '../print/logger.js';
import { reserveStdin } from '../process/descriptors.js';
import { EXIT } from '../process/exit.js';
import { interruptSignal } from '../process/interrupts.js';
import { stdout } from '../process/stdout.js';
import { serveFlags } from './serve-flags.js';

export async function run(invocation: Invocation): Promise<number> {
  refuseIfMountedInItself(invocation.home);
  const flags = serveFlags(invocation.flags);
  if (flags.http) return (await import('./serve-http.js')).serveOverHttp(invocation, flags);

  const { client } = invocation.flags;
  if (typeof client === 'string') (await import('@tenon/clients')).noteStart(invocation.home, client);
  if (process.stdin.isTTY) logger.info('Serving MCP on stdio. An MCP client normally starts this; Ctrl-C stops it.');
  reserveStdin();
  const ending = new AbortController();
  interruptSignal().addEventListener('abort', () => ending.abort());
  const { signal } = ending;

  const starting = createHost({ ...invocation.hostOptions({ mayAsk: false }), watch: true, signal });
  starting.catch((error) => ending.abort(error));
  await serveStdio(starting, {
    stdout,
    signal,
    search: flags.search,
    onError: (error) => logger.warn(`MCP: ${error.message}`),
  });

  // If the client has gone while plugins are still loading, there is nothing left to wait for.
  ending.abort();
  try {
    await (await starting).close();
  } catch (error) {
    if ((error as Error).name !== 'AbortError') throw error;
  }
  return EXIT.done;
}
