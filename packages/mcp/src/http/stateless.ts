import { createMcpHandler, McpServer, type Server } from '@modelcontextprotocol/server';
import type { Host } from '@tenon/core';
import { type McpServerOptions, serverFor } from '../server.js';
import { notifyOf } from '../serving/changes.js';
import { listenRefusal } from '../serving/subscriptions.js';
import { Visit } from '../serving/visit.js';
import { authInfoFor } from './auth.js';
import { Underway } from './by-shortcut.js';
import type { Era } from './endpoint.js';
import type { HttpLimits } from './limits.js';
import { requestsIn } from './messages.js';

/** Serves clients of 2026-07-28, whose requests each stand alone. */
export function statelessEra(host: Host, options: McpServerOptions, limits: HttpLimits): Era {
  const visit = new Visit(host, undefined);
  const newServer = () => serverFor(visit, { ...options, perRequest: true });
  // With `search`, the tools that are listed never change.
  let mirrored = options.search ? new Map() : schemasWithHeaders(host);
  const handler = createMcpHandler(() => (mirrored.size > 0 ? checkingHeaders(newServer(), mirrored) : newServer()), {
    legacy: 'reject',
    maxSubscriptions: limits.sessions,
  });
  const unsubscribe = host.onChange((event) => {
    if (event.type === 'tools.changed' && !options.search) mirrored = schemasWithHeaders(host);
    notifyOf(event, options, handler.notify);
  });
  return {
    async serve(accepted, plain) {
      const { body, caller, closed } = accepted;
      const bySdk = (parsedBody: unknown) =>
        handler.fetch(accepted.request, { parsedBody, authInfo: authInfoFor(caller) });
      if (plain?.sender && !mirrored.has(plain.message.params?.name)) {
        const underway = new Underway(plain, bySdk);
        // In this era, to hang up is to cancel. This comes first, so that the call of a client that has gone never starts.
        void closed.then(() => underway.cancel());
        underway.start(visit, plain.sender, caller);
        return underway.response;
      }
      const [refused] = requestsIn(body).map(listenRefusal);
      return refused ? Response.json(refused) : bySdk(body);
    },
    close() {
      unsubscribe();
      return handler.close();
    },
  };
}

/** The tools that have clients repeat an argument in an `Mcp-Param-*` header, for a gateway to act on. */
function schemasWithHeaders(host: Host): Map<string, object> {
  const tools = host.listTools().filter(({ inputSchema }) => JSON.stringify(inputSchema).includes('"x-mcp-header"'));
  return new Map(tools.map(({ name, inputSchema }) => [name, inputSchema]));
}

/** The spec has those headers checked against the body, which the SDK does only for its high-level server. */
function checkingHeaders(server: Server, schemas: Map<string, object>): McpServer {
  const shell = new McpServer({ name: 'unused', version: '0' });
  return Object.assign(shell, { server, toolInputSchemaJson: (name: string) => schemas.get(name) });
}
