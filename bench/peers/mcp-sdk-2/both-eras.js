import {
  localhostHostValidation,
  localhostOriginValidation,
  NodeStreamableHTTPServerTransport,
  toNodeHandler,
} from '@modelcontextprotocol/node';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { readJson } from '../shared/http.js';
import { withSessions } from '../shared/sessions.js';

/** Sessions for 2025 clients. For those of 2026, the SDK makes a server for each request. */
export function bothEras(newServer) {
  const sessions = withSessions(NodeStreamableHTTPServerTransport, newServer);
  const stateless = toNodeHandler(createMcpHandler(newServer, { legacy: 'reject' }));
  const checks = [localhostHostValidation(), localhostOriginValidation()];
  return async (request, response) => {
    if (!checks.every((passes) => passes(request, response))) return;
    if (request.headers['mcp-protocol-version'] !== '2026-07-28') return sessions(request, response);
    return stateless(request, response, await readJson(request));
  };
}
