import { randomUUID } from 'node:crypto';
import { readJson } from './http.js';

/** For either official SDK: a server and a transport for each session, so that the tools are registered only once. */
export function withSessions(Transport, newServer) {
  const sessions = new Map();

  async function newSession() {
    const transport = new Transport({
      sessionIdGenerator: randomUUID,
      enableJsonResponse: true,
      onsessioninitialized: (id) => sessions.set(id, transport),
    });
    await newServer().connect(transport);
    return transport;
  }

  return async (request, response) => {
    const transport = sessions.get(request.headers['mcp-session-id']) ?? (await newSession());
    await transport.handleRequest(request, response, await readJson(request));
  };
}
