// All that stdio needs of the MCP SDK. A client that only lists and calls tools never has it loaded.
import { type JSONRPCMessage, parseJSONRPCMessage, type Transport } from '@modelcontextprotocol/server';
import { serveStdio as serveBothEras } from '@modelcontextprotocol/server/stdio';
import { INVALID_REQUEST, MAX_SUBSCRIPTIONS } from '../limits.js';
import { serverFor } from '../server.js';
import type { McpServerOptions } from '../serving/options.js';
import type { Visit } from '../serving/visit.js';
import { type Rejection, rejection } from './decode.js';

export interface SdkSide {
  receive(message: JSONRPCMessage): void;
  close(): Promise<void>;
}

export function startSdk(
  visit: Visit,
  options: McpServerOptions,
  wire: Pick<Transport, 'send' | 'close'>,
  onerror: ((error: Error) => void) | undefined,
): SdkSide {
  const transport: Transport = { start: async () => {}, ...wire };
  const { close } = serveBothEras(() => serverFor(visit, options), {
    transport,
    onerror,
    maxSubscriptions: MAX_SUBSCRIPTIONS,
  });
  return { receive: (message) => transport.onmessage?.(message), close };
}

/** The message that a line's JSON is, or the reply that refuses it. */
export function checkMessage(parsed: unknown): { message?: JSONRPCMessage; refusal?: Rejection } {
  const value = parsed as { id?: unknown; result?: unknown; error?: unknown } | null;
  try {
    return { message: parseJSONRPCMessage(value) };
  } catch {
    // Answering an error with an error could go on for ever.
    if (value?.error !== undefined) return {};
    const id = value?.result === undefined ? value?.id : null;
    const why =
      'The line is not one JSON-RPC 2.0 message: an object with "jsonrpc", "method" and, for a request, "id".';
    return { refusal: rejection(typeof id === 'string' || typeof id === 'number' ? id : null, INVALID_REQUEST, why) };
  }
}
