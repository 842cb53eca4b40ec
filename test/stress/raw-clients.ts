// Clients with no SDK, which would hide a doubled reply. Each gives `send`, `cancel` and `end`, and calls `receive`.
import { Agent, request } from 'node:http';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { serveOverHttp, TOKEN } from '../support/http-server.js';

const cancellation = (requestId) => ({ method: 'notifications/cancelled', params: { requestId } });

export function overStdio(box, _era, receive) {
  const { child, output, done } = box.start(['serve']);
  // The sandbox would keep all of it.
  child.stdout.removeAllListeners('data');
  createInterface({ input: child.stdout }).on('line', (line) => receive(JSON.parse(line)));
  function send(message) {
    if (!child.stdin.writableCorked) {
      child.stdin.cork();
      setImmediate(() => child.stdin.uncork());
    }
    child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  }
  return { output, done, send, cancel: (id) => send(cancellation(id)), end: () => child.stdin.end() };
}

export async function overHttp(box, era, receive) {
  const { child, output, done, url } = await serveOverHttp(box);
  const agent = new Agent({ keepAlive: true, timeout: 2000 });
  onTestFinished(() => agent.destroy());
  const open = new Map();
  const headers = {
    authorization: `Bearer ${TOKEN}`,
    accept: 'application/json, text/event-stream',
    'content-type': 'application/json',
  };
  function send(message) {
    const { id, method, params } = message;
    const named = params?.name && { 'mcp-name': params.name };
    const stateless = era === '2026' && { 'mcp-protocol-version': '2026-07-28', 'mcp-method': method, ...named };
    const outgoing = request(url, { method: 'POST', agent, headers: { ...headers, ...stateless } }, (response) => {
      if (response.headers['mcp-session-id']) headers['mcp-session-id'] = response.headers['mcp-session-id'];
      const lines = createInterface({ input: response }).on('error', () => {});
      lines.on('line', (line) => /^(data: )?\{/.test(line) && receive(JSON.parse(line.replace(/^data: /, ''))));
    });
    if (method) open.set(id, outgoing);
    outgoing.on('close', () => method && open.delete(id));
    outgoing.on('error', () => {}).end(JSON.stringify({ jsonrpc: '2.0', ...message }));
  }
  const cancel = (id) => (era === '2026' ? open.get(id)?.destroy() : send(cancellation(id)));
  return { output, done, send, cancel, end: () => child.kill('SIGTERM') };
}
