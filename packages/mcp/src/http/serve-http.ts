import { createServer } from 'node:http';
import type { Host } from '@tenon/core';
import { describeThrown, fail, isLoopback } from '@tenon/core/internal';
import { checkOptions, type McpServerOptions } from '../serving/options.js';
import { type Auth, authenticatorFor } from './auth.js';
import { Drain } from './drain.js';
import { mcpEndpoint } from './endpoint.js';
import { Exchange } from './exchange.js';
import { InFlight } from './in-flight.js';
import { DEFAULT_LIMITS, type HttpLimits } from './limits.js';
import { addressOf, listen } from './listener.js';
import { inUrl, nameCheck, secureUrl } from './names.js';
import { refusal } from './refusal.js';
import { MCP_PATH, type PostRoute, route, type Site } from './router.js';
import { tracingFor } from './tracing-switch.js';

// Longer than the 60 s for which balancers commonly keep a connection, so that it is they who close it.
const KEEP_ALIVE_MS = 65_000;
const LAST_ANSWERS_MS = 1000;

export interface HttpOptions extends Pick<McpServerOptions, 'search' | 'signingKey'> {
  auth: Auth;
  /** Default: 0, which picks a free one. */
  port?: number;
  /** The address or name to listen on. Default: 127.0.0.1. */
  hostname?: string;
  /** The URL that clients use, if a proxy stands in front. It is the OAuth resource, and its name is allowed. */
  publicUrl?: string;
  /** Further names to accept in `Host` and `Origin`. */
  allowedHosts?: readonly string[];
  limits?: Partial<HttpLimits>;
  /** Further handlers, by path. */
  routes?: Record<string, PostRoute>;
  onError?: (error: Error) => void;
}

export interface HttpServer {
  /** Where `/mcp` is listening. */
  url: string;
  isLoopback: boolean;
  /** Stops listening, lets accepted calls finish within `limits.drainMs`, and ends every session. */
  close(): Promise<void>;
}

/**
 * Serves a host over Streamable HTTP, to clients of both protocol eras. Closing the host is left to the caller.
 *
 * @example
 * const host = await createHost({ plugins: [notes], fixedProject: true });
 * const server = await serveHttp(host, { port: 8366, auth: { token } });
 * await server.close();
 * await host.close();
 */
export async function serveHttp(host: Host, options: HttpOptions): Promise<HttpServer> {
  const { hostname = '127.0.0.1', search, signingKey, onError = () => {} } = options;
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const address = await addressOf(hostname);
  const publicUrl = options.publicUrl === undefined ? undefined : secureUrl(options.publicUrl, 'The public URL');
  const publicNames = [...(options.allowedHosts ?? []), ...(publicUrl ? [publicUrl.hostname] : [])];
  checkSafety(options, [address, ...publicNames]);
  const checkNames = nameCheck([hostname, ...publicNames]);
  const authenticator = await authenticatorFor(options.auth);
  const tracing = await tracingFor(host, onError);

  const server = createServer({
    requestTimeout: limits.stallMs,
    headersTimeout: limits.stallMs,
    connectionsCheckingInterval: Math.ceil(limits.stallMs / 4),
    keepAliveTimeout: KEEP_ALIVE_MS,
  });
  server.maxConnections = limits.connections;
  const port = await listen(server, address, options.port ?? 0).catch(async (error) => {
    await tracing?.close();
    throw error;
  });
  const url = new URL(`http://${inUrl(hostname)}:${port}${MCP_PATH}`);
  const stopping = new AbortController();
  const endpoint = mcpEndpoint(host, { search, signingKey, stopping: stopping.signal }, limits);
  const site: Site = {
    url: publicUrl ?? url,
    checkNames,
    authenticator,
    inFlight: new InFlight(limits.callsInFlight),
    phase: 'serving',
    serveMcp: tracing ? (accepted) => tracing.within(accepted, endpoint.serve) : endpoint.serve,
    routes: new Map(Object.entries(options.routes ?? {})),
  };

  const drain = new Drain(server);
  server.on('error', onError).on('request', async (incoming, outgoing) => {
    const exchange = new Exchange(incoming, outgoing, limits);
    const routed = route(site, exchange).catch((error) => {
      onError(error);
      return refusal(500, "Tenon hit a bug. The server's log has the details.");
    });
    drain.follow(exchange, routed);
    try {
      await exchange.send(await routed, { isLast: site.phase !== 'serving' });
    } catch (error) {
      onError(error as Error);
      outgoing.destroy();
    }
  });

  async function close(): Promise<void> {
    site.phase = 'draining';
    const left = await drain.finish(site.inFlight, limits.drainMs);
    if (left > 0) onError(new Error(`Calls still running after ${limits.drainMs} ms are cancelled: ${left}.`));
    site.phase = 'closed';
    stopping.abort();
    await site.inFlight.ended(LAST_ANSWERS_MS);
    await endpoint.close();
    await drain.hangUp();
    await tracing?.close();
  }
  let closing: Promise<void> | undefined;
  return { url: url.href, isLoopback: isLoopback(address), close: () => (closing ??= close()) };
}

function checkSafety({ auth, signingKey, publicUrl }: HttpOptions, names: string[]): void {
  const exposed = names.find((name) => !isLoopback(name));
  if (exposed !== undefined && auth === 'none') {
    fail('http_invalid', `--no-auth is for loopback only, which "${exposed}" is not`, 'Use a token or OAuth.');
  }
  if (exposed !== undefined && auth !== 'none' && 'oauth' in auth && publicUrl === undefined) {
    fail('http_invalid', 'OAuth needs the URL that clients use for this server', 'Give it with --public-url.');
  }
  try {
    checkOptions({ signingKey });
  } catch (error) {
    fail('http_invalid', 'The signing key is refused', describeThrown(error));
  }
}
