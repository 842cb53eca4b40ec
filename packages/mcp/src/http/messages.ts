import type { JSONRPCMessage, JSONRPCRequest } from '@modelcontextprotocol/server';

/** A body's messages, before the SDK has checked them. Up to 2025-03-26, a body may be a batch. */
export const messagesIn = (body: unknown): JSONRPCMessage[] =>
  (Array.isArray(body) ? body : [body]).filter(
    (message): message is JSONRPCMessage => typeof message === 'object' && message !== null,
  );

export const requestsIn = (body: unknown): JSONRPCRequest[] =>
  messagesIn(body).filter((message) => 'method' in message && 'id' in message);
