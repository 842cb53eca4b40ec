import type { JSONRPCRequest } from '@modelcontextprotocol/server';
import { INVALID_PARAMS, MAX_SUBSCRIBED_URI_CHARS, MAX_SUBSCRIPTIONS } from '../limits.js';

const LISTEN = 'subscriptions/listen';

export const SUBSCRIPTION_LIMITS = `A client may subscribe to at most ${MAX_SUBSCRIPTIONS} resources, with URIs of up to ${MAX_SUBSCRIBED_URI_CHARS} characters.`;

/** Whether a request ends in an answer. A listener does not, and has its own limits. */
export const isCall = ({ method }: JSONRPCRequest): boolean => method !== LISTEN;

/** The reply to a `subscriptions/listen` that asks for too much. The SDK serves those before any handler sees them. */
export function listenRefusal({ id, method, params }: JSONRPCRequest) {
  const uris = (params?.notifications as { resourceSubscriptions?: unknown } | undefined)?.resourceSubscriptions;
  if (method !== LISTEN || !Array.isArray(uris)) return undefined;
  if (uris.length <= MAX_SUBSCRIPTIONS && !uris.some((uri) => uri?.length > MAX_SUBSCRIBED_URI_CHARS)) return undefined;
  return {
    jsonrpc: '2.0',
    id,
    error: { code: INVALID_PARAMS, message: SUBSCRIPTION_LIMITS },
  } as const;
}
