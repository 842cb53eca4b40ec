import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import type { BlockContext, Gateway } from '@tenon/sdk';
import { Refusal } from './refusal.js';
import { routes } from './routes.js';
import { settings } from './settings.js';
import { stopping } from './stopping.js';

/** An upload that stalls holds up its conversation for this long at most. */
const UPLOAD_MS = 120_000;
const LAST_REPLIES_MS = 2000;

/** Listens until `ctx.signal` fires, and returns the address. */
export async function listen(gateway: Gateway, ctx: BlockContext): Promise<string> {
  // The gateway starts a channel again when its settings change.
  const values = settings.read(ctx);
  const { host, port } = values;
  const server = createServer(
    { requestTimeout: UPLOAD_MS },
    getRequestListener(routes(gateway, values, ctx).fetch, {
      overrideGlobalObjects: false,
      errorHandler: () => new Refusal('bad_request', 'The URL or the Host header is not valid.').toResponse(),
    }),
  );
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const key = code === 'EADDRINUSE' || code === 'EACCES' ? 'port' : 'host';
    throw new Error(`${message}. To choose another, run: tenon config set webhook ${key} ${key.toUpperCase()}`);
  }
  const { address, port: chosen } = server.address() as AddressInfo;
  if (ctx.signal.aborted) stop(server);
  else ctx.signal.addEventListener('abort', () => stop(server));

  if (!/^(127\.|::1$)/.test(address)) {
    ctx.logger.warn('This is plain HTTP. Put a proxy with TLS between it and other machines.');
  }
  return `http://${isIPv6(address) ? `[${address}]` : address}:${chosen}`;
}

/** The turns end by the same signal. Their callers get the replies, and then each connection is closed. */
function stop(server: Server): void {
  const sweep = setInterval(() => server.closeIdleConnections(), 20);
  const deadline = setTimeout(() => server.closeAllConnections(), LAST_REPLIES_MS);
  const stopped = once(server.close(), 'close').finally(() => {
    clearInterval(sweep);
    clearTimeout(deadline);
    stopping.delete(stopped);
  });
  stopping.add(stopped);
}
