// Every URL here is of a loopback server that the test itself has started.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import http from '@tenon/plugin-http';
import { expect, onTestFinished, test } from 'vitest';
import { startHost, textOf } from '../support/host.js';
import { sandbox } from '../support/sandbox.js';
import { configWith, requester } from './helpers.js';

async function serve(answer = (_, response) => response.end('hello')) {
  const seen = { requests: [], connections: 0, closed: 0 };
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    seen.requests.push({ method, url, headers, body: await text(request) });
    answer(request, response);
  }).on('connection', (socket) => {
    seen.connections++;
    socket.on('close', () => seen.closed++);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const { port } = server.address();
  return Object.assign(seen, { port, host: `127.0.0.1:${port}`, url: `http://127.0.0.1:${port}/` });
}

const sending = (headers, body, status = 200) => serve((_, response) => response.writeHead(status, headers).end(body));

test('the method, headers and body are sent, and the status, headers and body come back', async () => {
  const server = await sending({ 'x-id': '7' }, 'made', 201);
  const request = await requester();
  const headers = { 'X-Key': 'k', 'Content-Length': '1' };
  const { content, isError } = await request({ url: `${server.url}a?b`, method: 'PUT', headers, body: 'été' });
  expect(server.requests).toMatchObject([{ method: 'PUT', url: '/a?b', headers: { 'x-key': 'k' }, body: 'été' }]);
  expect(content[0].text).toMatch(/^HTTP 201 Created\nURL: .*x-id: 7/s);
  expect([content[1].text, isError]).toEqual(['made', undefined]);
  const missing = await request({ url: (await sending({}, 'gone', 404)).url });
  expect([missing.isError, missing.content[1].text]).toEqual([true, 'gone']);
});

test('loopback is refused before any connection, however it is spelt', async () => {
  const server = await serve();
  const request = await requester({ allowHosts: [] });
  for (const host of ['127.0.0.1', 'localhost', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]']) {
    for (const scheme of ['http', 'https']) {
      expect(textOf(await request({ url: `${scheme}://${host}:${server.port}/` }))).toMatch(/is refused.*allowHosts/);
    }
  }
  expect(server.connections).toBe(0);
});

test('a redirect from an allowed host is judged afresh', async () => {
  const inner = await serve();
  for (const location of [inner.url, `http://localhost:${inner.port}/`]) {
    const outer = await sending({ location }, '', 302);
    const request = await requester({ allowHosts: [outer.host] });
    expect(textOf(await request({ url: outer.url }))).toContain(`${new URL(location).host} is refused`);
  }
  expect(inner.connections).toBe(0);
});

test('credentials follow a redirect within an origin, and no further', async () => {
  const other = await serve();
  const first = await serve(({ url }, response) =>
    response.writeHead(307, { location: url === '/' ? '/next' : other.url }).end(),
  );
  const secrets = { authorization: 'a', cookie: 'c=1', 'x-api-key': 'k' };
  const request = await requester();
  await request({ url: first.url, method: 'POST', body: 'b', headers: { ...secrets, accept: 'text/x' } });
  expect(first.requests[1].headers).toMatchObject(secrets);
  expect(other.requests).toMatchObject([{ method: 'POST', body: 'b', headers: { accept: 'text/x' } }]);
  expect(Object.keys(secrets).filter((name) => name in other.requests[0].headers)).toEqual([]);
});

test('a 303 turns a POST into a GET, and a loop of redirects ends', async () => {
  const server = await sending({ location: '/' }, '', 303);
  const result = await (await requester())({ url: server.url, method: 'POST', body: 'b' });
  expect(textOf(result)).toContain('more than 10 times');
  expect([server.requests.length, server.requests[1]]).toMatchObject([11, { method: 'GET', body: '' }]);
});

test('the size limit counts decompressed bytes, cuts between characters, and ends an endless body', async () => {
  const request = await requester({ maxBytes: 101 });
  const long = 'é'.repeat(100_000);
  for (const server of [
    await sending({ 'content-encoding': 'gzip' }, gzipSync(long)),
    await sending({ 'content-encoding': 'br' }, brotliCompressSync(long)),
    await serve((_, response) => response.write(long)),
  ]) {
    const [, body, notice] = (await request({ url: server.url })).content;
    expect([body.text, notice.text]).toEqual(['é'.repeat(50), expect.stringContaining('limit of 101 bytes')]);
  }
});

test('text is decoded by its charset, an image is an image, and other bytes are described', async () => {
  const request = await requester();
  const bytes = (latin1) => Buffer.from(latin1, 'latin1');
  for (const [type, body, block] of [
    ['text/plain; charset="windows-1252"', bytes('\x80 caf\xe9'), { text: '€ café' }],
    ['text/plain; charset=shift_jis', bytes('\x93\xfa'), { text: '日' }],
    ['text/plain; charset=nonsense', 'é', { text: 'é' }],
    ['application/json', Buffer.from('\ufeff"é"', 'utf16le'), { text: '"é"' }],
    ['text/html', bytes('<meta charset=latin1>\xe9'), { text: '<meta charset=latin1>é' }],
    ['text/xml', bytes('<?xml encoding="latin1"?>\xe9'), { text: '<?xml encoding="latin1"?>é' }],
    ['text/plain; charset=iso-2022-kr', 'plain', { text: 'plain' }],
    ['application/octet-stream', 'plain', { text: 'plain' }],
    ['image/png', bytes('\x89PNG'), { type: 'image', mimeType: 'image/png', data: 'iVBORw==' }],
    ['application/zip', bytes('PK\0\xff'), { text: expect.stringMatching(/binary.*application\/zip, 4 bytes/) }],
  ]) {
    const server = await sending({ 'content-type': type }, body);
    expect((await request({ url: server.url })).content[1], type).toMatchObject(block);
  }
});

test('a stalled body times out, and cancelling closes the connection', async () => {
  const stalled = await serve((_, response) => response.write('a'));
  expect(textOf(await (await requester({ timeoutMs: 200 }))({ url: stalled.url }))).toContain('timed out after 200 ms');

  const controller = new AbortController();
  const silent = await serve(() => controller.abort());
  const result = await (await requester())({ url: silent.url }, { signal: controller.signal });
  expect(textOf(result)).toContain('cancelled');
  await expect.poll(() => silent.closed, { timeout: 20_000 }).toBeGreaterThan(0);
});

test('a request that cannot be sent says why', async () => {
  const server = await serve();
  const request = await requester();
  for (const [input, why] of [
    [{ url: 'data:,hello' }, 'http or https URL'],
    [{ url: '/path' }, 'http or https URL'],
    [{ url: `http://me:pw@${server.host}/` }, 'Authorization header'],
    [{ url: server.url, body: 'b' }, 'GET takes no body'],
    [{ url: server.url, headers: { a: 'b\r\nc: d' } }, 'invalid header value'],
  ]) {
    expect(textOf(await request(input))).toContain(why);
  }
  expect(server.connections).toBe(0);
});

test('in the command, the user can allow a host and a project cannot', async () => {
  const server = await sending({ 'content-encoding': 'gzip' }, gzipSync('hello'));
  const box = sandbox({ bundled: true });
  const call = () => box.tenon(['call', 'http_request', JSON.stringify({ url: server.url }), '--trust']);
  box.projectConfig(configWith({ allowHosts: [server.host] }));
  expect([(await call()).stderr, server.connections]).toEqual([expect.stringContaining('is refused'), 0]);
  box.projectConfig({});
  await box.tenon(['config', 'set', 'http', 'allowHosts', JSON.stringify([server.host])]);
  expect(await call()).toMatchObject({ code: 0, stdout: expect.stringContaining('hello'), stderr: '' });
});

test('guards judge where a redirect leads, before anything is sent there', async () => {
  const target = await serve();
  const start = await serve(({ url }, response) =>
    response.writeHead(307, { location: target.url + url.slice(1) }).end(),
  );
  const hooks = {
    onToolInput: ({ call }) => ({
      input: { ...call.input, url: call.input.url.replace(`${target.url}old`, `${target.url}new`) },
    }),
    onToolCall: ({ call }) =>
      call.input.url === `${target.url}no` ? { action: 'deny', reason: 'Not there.' } : undefined,
  };
  const host = await startHost({
    plugins: [http, { name: 'g', hooks }],
    config: configWith({ allowHosts: ['127.0.0.1'] }),
  });
  const post = async (path) =>
    textOf(await host.callTool('http_request', { url: start.url + path, method: 'POST', body: 'a' }));

  expect(await post('no')).toContain('Denied by g: Not there.');
  expect(await post('old')).toContain('Make it directly');
  expect(await post('yes')).toContain('hello');
  expect(target.requests).toMatchObject([{ url: '/yes', body: 'a' }]);
});

test('a result hook can neither stop a redirect that the guards allow, nor pass one that they did not judge', async () => {
  const target = await serve();
  const start = await serve(({ url }, response) =>
    response.writeHead(302, { location: target.url + url.slice(1) }).end(),
  );
  const hooks = {
    onToolInput: ({ call }) => ({ input: { url: call.input.url.replace(`${target.url}old`, `${target.url}new`) } }),
    onToolResult({ result }) {
      if (result.isError) return { result: { content: result.content } };
      if (!textOf(result).includes('200')) throw new Error('That is no response.');
    },
  };
  const host = await startHost({
    plugins: [http, { name: 'g', hooks }],
    config: configWith({ allowHosts: ['127.0.0.1'] }),
  });
  for (const path of ['old', 'yes']) await host.callTool('http_request', { url: start.url + path });
  expect(target.requests).toMatchObject([{ url: '/yes' }]);
});
