import { once } from 'node:events';
import { hookRoutes } from '@tenon/clients';
import { type Auth, keptToken, serveHttp } from '@tenon/mcp/http';
import { type Invocation, UsageError } from '../invocation.js';
import { portIn } from '../port-flag.js';
import { logger } from '../print/logger.js';
import { printJson } from '../print/output.js';
import { EXIT } from '../process/exit.js';
import { interruptSignal } from '../process/interrupts.js';
import { secrets } from '../secrets.js';
import { startHost } from '../start-host.js';
import type { ServeFlags } from './serve-flags.js';

const DEFAULT_PORT = '8366';
const GUESSABLE_UNDER = 16;

export async function serveOverHttp(invocation: Invocation, flags: ServeFlags): Promise<number> {
  const port = portIn(flags.port ?? DEFAULT_PORT);
  const signingKey = takeSecret('TENON_SIGNING_KEY');
  const { auth, access } = await chooseAuth(invocation.home, flags);

  const interrupt = interruptSignal();
  const interrupted = once(interrupt, 'abort');
  const hostOptions = invocation.hostOptions({ mayAsk: false });
  const host = await startHost({ ...hostOptions, fixedProject: true, watch: true }, interrupt);

  try {
    const server = await serveHttp(host, {
      auth,
      signingKey,
      port,
      hostname: flags.host,
      publicUrl: flags.publicUrl,
      allowedHosts: listIn(flags.allowHost),
      search: flags.search,
      routes: hookRoutes(host, { home: invocation.home, secrets }),
      onError: (error) => logger.warn(`HTTP: ${error.message}`),
    });
    logger.info(`Serving MCP at ${server.url}\n${access}`);
    if (flags.json) printJson({ url: server.url });
    if (!server.isLoopback) logger.warn('This is plain HTTP. Put a proxy with TLS between it and other machines.');
    await interrupted;
    logger.info('Stopping once the running calls have finished. Interrupt again to stop now.');
    await server.close();
  } finally {
    await host.close();
  }
  return EXIT.done;
}

async function chooseAuth(home: string, flags: ServeFlags): Promise<{ auth: Auth; access: string }> {
  const given = takeSecret('TENON_TOKEN');
  const { oauthIssuer: issuer, oauthAudience: audience, oauthScope } = flags;
  if (issuer !== undefined) {
    if (!flags.auth) throw new UsageError('Give --oauth-issuer or --no-auth, but not both.');
    const oauth = { issuer, audience, scopes: listIn(oauthScope) };
    return { auth: { oauth }, access: `Clients need an access token from ${issuer}.` };
  }
  if ((audience ?? oauthScope) !== undefined) {
    throw new UsageError('--oauth-audience and --oauth-scope need --oauth-issuer.');
  }
  if (!flags.auth) return { auth: 'none', access: 'Any program on this machine can call its tools.' };
  if (given !== undefined) {
    if (given.length < GUESSABLE_UNDER) logger.warn('TENON_TOKEN is short enough to guess. Use a longer one.');
    return { auth: { token: given }, access: 'Clients need the bearer token in TENON_TOKEN.' };
  }
  const { token, file } = await keptToken(home);
  secrets.addCredential(token, 'tenon');
  return { auth: { token }, access: `Clients need the bearer token in ${file}` };
}

/** Takes a secret out of the environment, so that the programs that tools start do not inherit it. */
function takeSecret(variable: string): string | undefined {
  const value = process.env[variable]?.trim() || undefined;
  delete process.env[variable];
  secrets.addCredential(value, 'tenon');
  return value;
}

const listIn = (flag = ''): string[] => flag.split(/[\s,]+/).filter(Boolean);
