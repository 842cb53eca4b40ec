import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { tool } from '../support/host.js';
import { TOKEN, WAIT } from '../support/http-server.js';
import { openSession, serve } from './helpers.js';

test('a 2025 call is cancelled at whatever moment it passes from the shortcut to the SDK', async () => {
  const running = new Set();
  const reports = tool('reports', {
    async handler({ turns }, ctx) {
      running.add(turns);
      ctx.signal.addEventListener('abort', () => running.delete(turns));
      for (let turn = 0; turn < turns; turn++) await undefined;
      ctx.progress(1);
      await new Promise(() => {});
    },
  });
  const { url } = await serve({ tools: [reports] });
  const { id: session } = await openSession(url);
  const { host, hostname, port } = new URL(url);
  const post = (message) => {
    const body = JSON.stringify({ jsonrpc: '2.0', ...message });
    const headers = [
      `host: ${host}`,
      `authorization: Bearer ${TOKEN}`,
      `mcp-session-id: ${session}`,
      'accept: application/json, text/event-stream',
      'content-type: application/json',
      `content-length: ${body.length}`,
    ];
    return `POST /mcp HTTP/1.1\r\n${headers.join('\r\n')}\r\n\r\n${body}`;
  };

  for (let turns = 0; turns < 40; turns++) {
    const socket = connect(Number(port), hostname);
    onTestFinished(() => void socket.destroy());
    let received = '';
    socket.on('data', (chunk) => {
      received += chunk;
    });
    const params = { name: 'reports', arguments: { turns }, _meta: { progressToken: 1 } };
    // In one write, so that the server takes up both in one turn of its event loop.
    socket.write(
      post({ id: turns, method: 'tools/call', params }) +
        post({ method: 'notifications/cancelled', params: { requestId: turns } }),
    );
    await expect.poll(() => received.match(/(?<=HTTP\/1\.1 )\d+/g), WAIT).toEqual(['200', '202']);
    await expect.poll(() => [...running], WAIT).toEqual([]);
  }
});
