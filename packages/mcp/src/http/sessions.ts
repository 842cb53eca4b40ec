import { randomUUID } from 'node:crypto';
import { isInitializeRequest } from '@modelcontextprotocol/server';
import type { Host } from '@tenon/core';
import { MAX_INITIALIZE_BYTES } from '../limits.js';
import { type McpServerOptions, serverFor } from '../server.js';
import { Visit } from '../serving/visit.js';
import type { Accepted, Answer, Era } from './endpoint.js';
import type { HttpLimits } from './limits.js';
import { busy, refusal } from './refusal.js';
import { Session } from './session.js';

const SESSION_NOT_FOUND = -32001;

/** Serves clients of 2025-11-25 and earlier, which need a session to be told or asked anything. */
export function sessionEra(host: Host, options: McpServerOptions, limits: HttpLimits): Era {
  const sessions = new Map<string, Session>();

  async function open(accepted: Accepted): Promise<Answer> {
    if (Buffer.byteLength(JSON.stringify(accepted.body)) > MAX_INITIALIZE_BYTES) {
      return refusal(
        413,
        `"initialize" is over the limit of ${MAX_INITIALIZE_BYTES} bytes. Describe the client in less.`,
      );
    }
    if (sessions.size >= limits.sessions) {
      // Many clients leave without ending their session.
      const longestIdle = [...sessions.values()].sort((a, b) => a.idleSince - b.idleSince)[0];
      if (!longestIdle || longestIdle.idleSince === Infinity)
        return busy(`All ${limits.sessions} sessions are in use.`);
      void longestIdle.close();
    }
    const id = randomUUID();
    const visit = new Visit(host, id);
    const session = new Session(id, visit, accepted.caller, limits.sessionIdleMs, () => sessions.delete(id));
    sessions.set(id, session);
    await serverFor(visit, options).connect(session);
    const response = await session.serve(accepted);
    if (typeof response !== 'string' && !response.ok) await session.close();
    return response;
  }

  return {
    async serve(accepted, plain) {
      const id = accepted.headers['mcp-session-id'];
      if (typeof id !== 'string') {
        if (isInitializeRequest(accepted.body)) return open(accepted);
        const hint = 'Send "initialize" first, and then its Mcp-Session-Id with each request.';
        if (accepted.request.method === 'POST') return refusal(400, `There is no session. ${hint}`);
        return refusal(405, `Only POST is served outside a session. ${hint}`, { headers: { allow: 'POST' } });
      }
      const session = sessions.get(id);
      // Someone else's session looks like none at all.
      if (session && session.caller === accepted.caller) return session.serve(accepted, plain);
      return refusal(404, 'Session not found. Start a new one with "initialize".', { code: SESSION_NOT_FOUND });
    },
    async close() {
      await Promise.all([...sessions.values()].map((session) => session.close()));
    },
  };
}
