import type { Server } from '@modelcontextprotocol/server';
import type { Host } from '@tenon/core';
import { announceChanges } from './serving/changes.js';
import { Connection } from './serving/connection.js';
import { DualEraServer } from './serving/dual-era-server.js';
import { checkOptions, type McpServerOptions } from './serving/options.js';
import { servePrompts } from './serving/prompts.js';
import { serveResources } from './serving/resources.js';
import { serveTools } from './serving/tools.js';
import { newSessionId, Visit } from './serving/visit.js';

export type { McpServerOptions };

/**
 * An MCP server for one connection to a host, in either protocol era. It is the SDK's low-level server, so making
 * one costs the same for any number of tools. The host may still be starting: the handshake does not wait for it.
 *
 * @example
 * await createMcpServer(host).connect(transport);
 */
export function createMcpServer(host: Host | Promise<Host>, options: McpServerOptions = {}): Server {
  checkOptions(options);
  const { perRequest, sessionId = perRequest ? undefined : newSessionId() } = options;
  return serverFor(new Visit(host, sessionId, !perRequest), options);
}

/** A server for a visit that the shortcut serves too. */
export function serverFor(visit: Visit, options: McpServerOptions): Server {
  const server = new DualEraServer();
  const connection = new Connection(server, visit, options);
  serveTools(connection);
  servePrompts(connection);
  serveResources(connection);
  if (!options.perRequest) announceChanges(connection);
  return server;
}
