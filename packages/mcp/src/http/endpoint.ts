import type { IncomingHttpHeaders } from 'node:http';
import { isLegacyRequest } from '@modelcontextprotocol/server';
import type { Host } from '@tenon/core';
import type { McpServerOptions } from '../server.js';
import type { PlainRequest } from '../shortcut/plain-request.js';
import { plainPost } from './by-shortcut.js';
import type { HttpLimits } from './limits.js';
import { sessionEra } from './sessions.js';
import { statelessEra } from './stateless.js';

/** A request that has passed every check. */
export interface Accepted {
  /** Made when it is first read. */
  readonly request: Request;
  headers: IncomingHttpHeaders;
  body: unknown;
  caller: string | undefined;
  /** Settles when its response has been sent, or the client has gone. */
  closed: Promise<void>;
  /** Keeps it counted as in flight after that. */
  holdUntil(ended: Promise<unknown>): void;
}

/** A string is a JSON body, with status 200. */
export type Answer = Response | string;

export interface Era {
  serve(accepted: Accepted, plain?: PlainRequest): Promise<Answer>;
  /** Ends its streams, and cancels what is still running. */
  close(): Promise<void>;
}

/** `/mcp`, for both protocol eras. */
export function mcpEndpoint(host: Host, options: McpServerOptions, limits: HttpLimits): Era {
  const sessions = sessionEra(host, options, limits);
  const stateless = statelessEra(host, options, limits);
  return {
    serve(accepted) {
      const plain = options.search ? undefined : plainPost(accepted.body, accepted.headers);
      if (plain) return (plain.sender ? stateless : sessions).serve(accepted, plain);
      return isLegacyRequest(accepted.request, accepted.body).then((is) => (is ? sessions : stateless).serve(accepted));
    },
    async close() {
      await Promise.all([sessions.close(), stateless.close()]);
    },
  };
}
