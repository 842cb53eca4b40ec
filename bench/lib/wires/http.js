import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { messagesIn, readResponse, statedLength } from './http-response.js';

const HOST = '127.0.0.1';
const TOKEN = 'a-bearer-token-for-the-bench';
const ACCEPT = 'application/json, text/event-stream';

// Not every peer can say which port it was given for port 0.
async function freePort() {
  const server = createServer().listen(0, HOST);
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

const announcement = (child) =>
  new Promise((resolve) => child.stdout.on('data', (chunk) => chunk.includes('"url"') && resolve()));

const versionHeader = (version) => `mcp-protocol-version: ${version}\r\n`;
const sessionHeader = ({ head }) => /(?<=\n)mcp-session-id: .*\r\n/i.exec(head)?.[0] ?? '';

async function checkAuthIsOn(port) {
  const headers = { authorization: 'Bearer wrong', accept: ACCEPT, 'content-type': 'application/json' };
  const body = JSON.stringify({ jsonrpc: '2.0', id: 0, method: 'ping' });
  const { status } = await fetch(`http://${HOST}:${port}/mcp`, { method: 'POST', headers, body });
  assert.equal(status, 401, 'the status for a wrong token');
}

/** Carries JSON-RPC over keep-alive sockets: as many as there are requests in flight. */
export const http = {
  prepare: async () => ({ port: await freePort(), token: TOKEN }),
  async open(child, { receive, fail, era, address: { port } }) {
    await announcement(child);
    await checkAuthIsOn(port);
    const idle = [];
    const common = `POST /mcp HTTP/1.1\r\nhost: ${HOST}:${port}\r\nauthorization: Bearer ${TOKEN}\r\naccept: ${ACCEPT}\r\ncontent-type: application/json\r\n`;
    // What the requests repeat: in 2025, from the first response.
    let agreed = era.stateless ? versionHeader(era.version) : '';

    function newSocket() {
      const socket = connect({ host: HOST, port, noDelay: true }).setEncoding('latin1');
      let text = '';
      // Searching `text` copies all of it, so a large response is read only when most of it has come.
      let awaited = 0;
      socket.on('error', fail).on('end', () => {
        if (idle.includes(socket)) idle.splice(idle.indexOf(socket), 1);
        else fail(new Error('closed a connection before it had answered'));
      });
      return socket.on('data', (chunk) => {
        text += chunk;
        if (text.length < awaited) return;
        const response = readResponse(text);
        awaited = response ? 0 : Number(statedLength(text) ?? 0);
        if (!response) return;
        if (response.status !== 200 && response.status !== 202) return fail(new Error(`answered with ${text}`));
        text = '';
        const messages = messagesIn(response);
        agreed ||= versionHeader(JSON.parse(messages[0]).result?.protocolVersion) + sessionHeader(response);
        idle.push(socket);
        for (const message of messages) receive(message);
      });
    }

    return {
      send(json, method, name) {
        const own = era.stateless ? `mcp-method: ${method}\r\n${name ? `mcp-name: ${name}\r\n` : ''}` : '';
        (idle.pop() ?? newSocket()).write(
          `${common}${agreed}${own}content-length: ${Buffer.byteLength(json)}\r\n\r\n${json}`,
        );
      },
      close() {
        for (const socket of idle.splice(0)) socket.destroy();
      },
    };
  },
};
