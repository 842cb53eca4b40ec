import { ProtocolError, ProtocolErrorCode, ResourceNotFoundError } from '@modelcontextprotocol/server';
import { MAX_SUBSCRIBED_URI_CHARS, MAX_SUBSCRIPTIONS } from '../limits.js';
import type { Connection } from './connection.js';
import { replyFrom } from './replies.js';
import { SUBSCRIPTION_LIMITS } from './subscriptions.js';

export function serveResources(connection: Connection): void {
  const { server, subscriptions } = connection;

  server.setRequestHandler('resources/list', async (_, ctx) => ({
    resources: (await connection.host(ctx)).listResources(),
  }));

  server.setRequestHandler('resources/templates/list', async (_, ctx) => ({
    resourceTemplates: (await connection.host(ctx)).listResourceTemplates(),
  }));

  server.setRequestHandler('resources/read', async ({ params: { uri } }, ctx) => {
    const exchange = await connection.exchange(ctx, uri);
    const served = await exchange.run((options) => exchange.host.readResource(uri, options));
    if (served.outcome === 'unknown_tool') throw new ResourceNotFoundError(exchange.host.mask(uri), served.message);
    return replyFrom(served, exchange);
  });

  server.setRequestHandler('resources/subscribe', ({ params: { uri } }) => {
    if (uri.length > MAX_SUBSCRIBED_URI_CHARS || (subscriptions.size >= MAX_SUBSCRIPTIONS && !subscriptions.has(uri))) {
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, SUBSCRIPTION_LIMITS);
    }
    subscriptions.add(uri);
    return {};
  });

  server.setRequestHandler('resources/unsubscribe', ({ params: { uri } }) => {
    subscriptions.delete(uri);
    return {};
  });
}
