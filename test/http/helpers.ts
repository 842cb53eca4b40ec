import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { serveHttp } from '@tenon/mcp/http';
import { onTestFinished } from 'vitest';
import { startHost, tool } from '../support/host.js';
import { TOKEN } from '../support/http-server.js';

/** Serves one plugin from this process. `more` is the rest of its definition. */
export async function serve({ tools = [tool('echo')], ...more } = {}, options = {}) {
  const host = await startHost({ plugins: [{ name: 'served', tools, ...more }], fixedProject: true });
  const errors = [];
  const onError = (error) => errors.push(error.message);
  const limits = { drainMs: 50, ...options.limits };
  const server = await serveHttp(host, { auth: { token: TOKEN }, onError, ...options, limits });
  onTestFinished(() => server.close());
  return { ...server, host, errors };
}

/** Sends a request with exactly these headers, which `fetch` would not, and leaves the response unread. */
export async function open(url, { method = 'POST', token = TOKEN, headers = {}, body } = {}) {
  const outgoing = request(url, {
    method,
    agent: false,
    headers: {
      accept: 'application/json, text/event-stream',
      'content-type': 'application/json',
      connection: 'keep-alive',
      ...(token && { authorization: `Bearer ${token}` }),
      ...headers,
    },
  });
  onTestFinished(() => void outgoing.destroy());
  outgoing.on('error', () => {}).end(typeof body === 'object' ? JSON.stringify(body) : body);
  const [response] = await once(outgoing, 'response');
  return response.on('error', () => {});
}

/** `message` is the response's last JSON-RPC message, whether it came as JSON or as events. */
export async function send(url, options = {}) {
  const response = await open(url, options);
  const body = await text(response);
  response.destroy();
  const json = body.match(/(?<=^data: )[^\n]*/gm)?.at(-1) ?? body;
  const message = json.startsWith('{') ? JSON.parse(json) : undefined;
  return { status: response.statusCode, headers: response.headers, body, message };
}

/** A 2026 request, as options for `send`. */
export function stateless(method, params = {}, { headers = {}, ...options } = {}) {
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': '2026-07-28',
    'io.modelcontextprotocol/clientInfo': { name: 'raw', version: '1' },
    'io.modelcontextprotocol/clientCapabilities': { elicitation: {} },
    ...params._meta,
  };
  const name = params.name && { 'mcp-name': params.name };
  return {
    ...options,
    headers: { 'mcp-protocol-version': '2026-07-28', 'mcp-method': method, ...name, ...headers },
    body: { jsonrpc: '2.0', id: 1, method, params: { ...params, _meta } },
  };
}

export const callOf = (name, input = {}, options = {}) => stateless('tools/call', { name, arguments: input }, options);

export const INITIALIZE = {
  jsonrpc: '2.0',
  id: 0,
  method: 'initialize',
  params: { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'raw', version: '1' } },
};

/** Opens a 2025 session. `request` gives options for `send`. */
export async function openSession(url, { token = TOKEN } = {}) {
  const id = (await send(url, { token, body: INITIALIZE })).headers['mcp-session-id'];
  const headers = { 'mcp-session-id': id };
  const request = (message) => ({ token, headers, body: { jsonrpc: '2.0', ...message } });
  await send(url, request({ method: 'notifications/initialized' }));
  return { id, headers, request, ping: () => send(url, request({ id: 'ping', method: 'ping' })) };
}

/** A tool whose calls run until they are released or cancelled. */
export function heldTool() {
  const calls = [];
  const handler = (_input, { signal }) =>
    new Promise((resolve) => {
      calls.push({ release: () => resolve('released'), signal });
    });
  return { calls, tool: tool('held', { handler }) };
}

/** A server on loopback that stands in for another service. */
export async function mockServer(handler) {
  const server = createServer(handler);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}
