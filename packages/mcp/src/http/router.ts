import type { IncomingMessage } from 'node:http';
import { bearerToken, shapeKeeper } from '@tenon/core/internal';
import { isCall } from '../serving/subscriptions.js';
import type { Authenticator } from './auth.js';
import type { Accepted, Answer } from './endpoint.js';
import type { Exchange } from './exchange.js';
import type { InFlight } from './in-flight.js';
import { requestsIn } from './messages.js';
import { nextTurn } from './next-turn.js';
import { busy, refusal } from './refusal.js';

const keepShape = shapeKeeper();

export const MCP_PATH = '/mcp';
const METADATA_PATH = '/.well-known/oauth-protected-resource';

/** Answers a JSON POST, behind the same checks and limits as `/mcp`. */
export interface PostRoute {
  (accepted: Pick<Accepted, 'request' | 'body' | 'caller'>): Promise<Response>;
  /** Answers in place of the HTTP error for a body that cannot be read, or a server that is too busy. */
  refuse?(why: string): Response;
}

export interface Site {
  /** Where clients reach `/mcp`. */
  url: URL;
  checkNames(incoming: IncomingMessage): Response | undefined;
  authenticator: Authenticator;
  inFlight: InFlight;
  phase: 'serving' | 'draining' | 'closed';
  serveMcp(accepted: Accepted): Promise<Answer>;
  routes: ReadonlyMap<string, PostRoute>;
}

/** Every request's way in: names, the two open pages, the token, the body, the load, and only then its handler. */
export async function route(site: Site, exchange: Exchange): Promise<Answer> {
  const { incoming, closed } = exchange;
  const { authenticator, inFlight } = site;
  const foreign = site.checkNames(incoming);
  if (foreign) return foreign;

  const url = incoming.url === site.url.pathname ? site.url : URL.parse(incoming.url ?? '', site.url.href);
  if (!url || url.username || url.password) return refusal(400, 'The request has no valid path.');
  const { method = '' } = incoming;
  const isRead = method === 'GET' || method === 'HEAD';
  if (isRead && url.pathname === '/health') {
    return Response.json(
      { status: site.phase === 'serving' ? 'ok' : site.phase },
      { status: site.phase === 'serving' ? 200 : 503 },
    );
  }
  if (isRead && url.pathname.startsWith(METADATA_PATH) && authenticator.metadata) {
    return Response.json(authenticator.metadata(site.url));
  }

  const identity = await authenticator.identify(bearerToken(incoming.headers.authorization), site.url);
  if (identity instanceof Response) return identity;

  const isMcp = url.pathname === MCP_PATH;
  const handler = isMcp ? site.serveMcp : site.routes.get(url.pathname);
  if (!handler) return refusal(404, `Nothing is served here. MCP is at ${MCP_PATH}.`);
  const methods = isMcp ? ['GET', 'POST', 'DELETE'] : ['POST'];
  if (!methods.includes(method)) return refusal(405, 'Method not allowed.', { headers: { allow: methods.join(', ') } });

  const body = method === 'POST' ? await exchange.readJson() : undefined;
  if (body instanceof Response) return turnAway(handler, body);

  // Requests that came together are then run together, and answered together, which costs much less than in turns.
  await nextTurn();

  if (site.phase === 'closed') return turnAway(handler, busy('The server is stopping. Try again.'));
  // A cancellation or an answer is no call, and must get through a full server. Listeners have their own limit.
  const calls = isMcp ? requestsIn(body).filter(isCall).length : 1;
  if (!inFlight.hasRoomFor(calls)) {
    return turnAway(handler, busy(`The limit of ${inFlight.limit} calls in flight is reached. Try again.`));
  }
  const accepted = new Acceptance(exchange, url, body, identity.caller);
  keepShape(accepted);
  const response = handler(accepted);
  const ended = () => closed.then(() => accepted.ended);
  inFlight.hold(calls, response.then(ended, ended));
  return response;
}

class Acceptance implements Accepted {
  readonly headers: Accepted['headers'];
  readonly closed: Promise<void>;
  ended: Promise<unknown> | undefined;
  #request: Request | undefined;

  constructor(
    private readonly exchange: Exchange,
    private readonly url: URL,
    readonly body: unknown,
    readonly caller: string | undefined,
  ) {
    this.headers = exchange.incoming.headers;
    this.closed = exchange.closed;
  }

  get request(): Request {
    this.#request ??= this.exchange.toRequest(this.url);
    return this.#request;
  }

  holdUntil(ended: Promise<unknown>): void {
    this.ended = ended;
  }
}

async function turnAway(handler: PostRoute | Site['serveMcp'], refused: Response): Promise<Response> {
  if (!('refuse' in handler) || !handler.refuse) return refused;
  const { error } = (await refused.json()) as { error: { message: string } };
  return handler.refuse(error.message);
}
