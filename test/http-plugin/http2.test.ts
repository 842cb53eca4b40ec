// Every URL here is of a loopback server that the test itself has started.
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { textOf } from '../support/host.js';
import { serveHttp2 } from '../support/tls.js';
import { requester } from './helpers.js';

test('a request is made over HTTP/2, even with headers that only HTTP/1 has', async () => {
  const server = await serveHttp2(async (request, response) =>
    response.writeHead(201).end(`${request.method} ${request.headers['x-key']} ${await text(request)}`),
  );
  const request = await requester({ allowHosts: [server.host] });
  const headers = { 'X-Key': 'k', Connection: 'keep-alive' };
  const { content } = await request({ url: server.url, method: 'PUT', headers, body: 'été' });
  expect(content).toMatchObject([{ text: expect.stringMatching(/^HTTP 201\nURL: /) }, { text: 'PUT k été' }]);
  expect(content[0].text).not.toContain(':status');
});

test('an HTTP/2 server is refused before any connection, even if an allowed one redirects to it or claims it', async () => {
  const inner = await serveHttp2((_, response) => response.end('secret'));
  const outer = await serveHttp2(({ url, stream }, response) => {
    stream.session.origin(new URL(inner.url).origin);
    const headers = { 'alt-svc': `h2="${inner.host}"`, location: inner.url };
    response.writeHead(url === '/misdirected' ? 421 : 302, headers).end();
  });
  const request = await requester({ allowHosts: [outer.host] });
  for (const url of [outer.url, inner.url]) {
    expect(textOf(await request({ url }))).toContain(`${inner.host} is refused`);
  }
  // A 421 is tried again on a new connection.
  expect(textOf(await request({ url: `${outer.url}misdirected`, headers: { host: inner.host } }))).toMatch(/^HTTP 421/);
  expect(inner.sockets).toEqual([]);
});

test('a redirect over HTTP/2 may be in UTF-8, and takes no credential to another origin', async () => {
  const other = await serveHttp2(({ url, headers }, response) => response.end(`${url} ${headers.authorization}`));
  const location = Buffer.from(`${other.url}été`).toString('latin1');
  const first = await serveHttp2((_, response) => response.writeHead(302, { location }).end());
  const request = await requester({ allowHosts: ['localhost'] });
  const { content } = await request({ url: first.url, headers: { authorization: 'a' } });
  expect(content[1].text).toBe('/%C3%A9t%C3%A9 undefined');
});

test('the limits on size and time hold over HTTP/2, and each connection is closed', async () => {
  const server = await serveHttp2(({ url }, response) => {
    if (url === '/long') response.writeHead(200, { 'content-encoding': 'gzip' }).write(gzipSync('a'.repeat(1e6)));
    else response.write('a');
  });
  const request = await requester({ allowHosts: [server.host], maxBytes: 10, timeoutMs: 2000 });
  expect(textOf(await request({ url: `${server.url}long` }))).toContain('limit of 10 bytes');
  expect(textOf(await request({ url: server.url }))).toContain('timed out after 2000 ms');
  await expect.poll(() => server.sockets.map(({ destroyed }) => destroyed), { timeout: 20_000 }).toEqual([true, true]);
});
