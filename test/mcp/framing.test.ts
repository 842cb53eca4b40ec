import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { textOf, tool } from '../support/host.js';
import { connect } from '../support/mcp-client.js';
import { pluginSource, sandbox, toolSource } from '../support/sandbox.js';
import { hostWith, messagesFrom, PATIENTLY, request, serve } from './helpers.js';

const call = (id, name, input = {}, more = {}) => request(id, 'tools/call', { name, arguments: input, ...more });
const range = (length) => Array.from({ length }, (_, n) => n);
const nested = (depth) => `${'['.repeat(depth)}${']'.repeat(depth)}`;
const turns = async (count) => {
  for (const _ of range(count)) await new Promise(setImmediate);
};

/** The replies to some input, which then ends. */
async function repliesTo(host, ...chunks) {
  const { stdin, stdout, ended } = serve(host);
  const replies = messagesFrom(stdout);
  for (const chunk of chunks) stdin.write(chunk);
  stdin.end();
  await ended;
  await turns(1);
  return replies;
}

test.each([
  ['a line that is not JSON', 'hello\n', null, -32700],
  ['bytes that are not text', Buffer.of(0xff, 0xfe, 0, 0x0a), null, -32700],
  ['JSON that is no message', 'null\n', null, -32600],
  ['a batch', `[${request(1, 'ping').trim()}]\n`, null, -32600],
  ['a request with no version', '{"id":7,"method":"ping"}\n', 7, -32600],
  ['deep nesting', call('deep', 'echo', { a: 0 }).replace(':0', `:${nested(100_000)}`), 'deep', -32600],
  ['an oversized request', call(8, 'echo', { id: 9, a: 'x'.repeat(11 << 20) }), 8, -32600],
])('%s gets an error reply, and the server goes on', async (_, line, id, code) => {
  const replies = await repliesTo(await hostWith({ tools: [tool('echo')] }), line, request('next', 'ping'));

  expect(replies).toMatchObject([
    { id, error: { code } },
    { id: 'next', result: {} },
  ]);
});

test('the official client is told at once that its request is too large or too deep', async () => {
  const box = sandbox();
  box.userPlugin('p', pluginSource(`tools: [${toolSource('echo')}]`));
  const { call } = await connect(box);

  await expect(call('echo', { text: 'x'.repeat(11 << 20), id: 1 })).rejects.toThrow('too large');
  await expect(call('echo', { list: JSON.parse(nested(200)) })).rejects.toThrow('too deep');
  expect(textOf(await call('echo', { list: JSON.parse(nested(100)), text: `\\"${'['.repeat(500)}` }))).toBe('echo ran');
});

test('a byte order mark, CRLF, blank lines, no last newline and any cut between chunks change nothing', async () => {
  const host = await hostWith({ tools: [tool('echo', { handler: ({ text }) => text })] });
  const input = Buffer.from(
    `\uFEFF${call(1, 'echo', { text: 'é😀' }).trim()}\r\n\r\n${call(2, 'echo', { text: '日本' }).trim()}`,
  );

  await fc.assert(
    fc.property(fc.array(fc.nat(input.length), { minLength: 20, maxLength: 60 }), async (points) => {
      const cuts = [0, ...points.sort((a, b) => a - b)];
      const replies = await repliesTo(host, ...cuts.map((at, n) => input.subarray(at, cuts[n + 1])));
      expect(replies.map(({ result }) => textOf(result))).toEqual(['é😀', '日本']);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('a burst of quick requests is answered in full, though the host is still starting', async () => {
  const replies = await repliesTo(
    hostWith({ tools: [tool('echo')] }),
    range(3000)
      .map((id) => call(id, 'echo'))
      .join(''),
  );

  expect(replies.filter(({ result }) => result)).toHaveLength(3000);
});

test('calls past the limit are refused, and a cancellation behind them makes room', async () => {
  const { stdin, stdout } = serve(await hostWith({ tools: [tool('hang', { handler: () => new Promise(() => {}) })] }));
  const replies = messagesFrom(stdout);
  const cancel = request(undefined, 'notifications/cancelled', { requestId: 0 });
  stdin.write(
    range(1026)
      .map((id) => call(id, 'hang'))
      .join('') +
      cancel +
      request('next', 'ping'),
  );

  const busy = { code: -32000, message: expect.stringContaining('1024 requests') };
  await expect
    .poll(() => replies, PATIENTLY)
    .toMatchObject([
      { id: 1024, error: busy },
      { id: 1025, error: busy },
      { id: 'next', result: {} },
    ]);
});

test('a client that stops reading is not read from, and loses no reply', async () => {
  let ran = 0;
  const big = tool('big', { handler: () => ++ran && 'x'.repeat(10_000) });
  const { stdin, stdout } = serve(await hostWith({ tools: [big] }));
  for (const id of range(2000)) stdin.write(call(id, 'big'));
  await expect.poll(() => ran, PATIENTLY).toBeGreaterThan(100);
  await turns(200);

  expect(ran).toBeLessThan(400);
  expect(stdin.writableLength).toBeGreaterThan(0);
  const replies = messagesFrom(stdout);
  await expect.poll(() => replies.length, PATIENTLY).toBe(2000);
});

test('notifications do not pile up for a client that is not reading', async () => {
  let finished = false;
  const handler = (_, ctx) => {
    for (const step of range(5000)) ctx.progress(step, 5000, 'x'.repeat(200_000));
    for (const _ of range(5000)) ctx.resources.updated('app://a');
    finished = true;
  };
  const { stdin, stdout } = serve(await hostWith({ tools: [tool('chatty', { handler })] }));
  stdin.write(
    request(0, 'initialize', {
      protocolVersion: '2025-11-25',
      capabilities: {},
      clientInfo: { name: 'c', version: '1' },
    }),
  );
  stdin.write(
    request(1, 'resources/subscribe', { uri: 'app://a' }) + call(2, 'chatty', {}, { _meta: { progressToken: 1 } }),
  );
  await expect.poll(() => finished, PATIENTLY).toBe(true);
  await turns(20);

  const messages = messagesFrom(stdout);
  const count = (kind) => messages.filter(({ method }) => method === `notifications/${kind}`).length;
  await expect.poll(() => count('resources/updated'), PATIENTLY).toBe(1);
  expect(count('progress')).toBeLessThan(8);
  expect(messages.find(({ id }) => id === 2)).toHaveProperty('result');
});

test('a listener for too many resources is refused', async () => {
  const { stdin, stdout } = serve(await hostWith({}));
  const messages = messagesFrom(stdout);
  const notifications = { resourceSubscriptions: range(1025).map((at) => `app://${at}`) };
  stdin.write(request(1, 'subscriptions/listen', { notifications }));
  await expect.poll(() => messages[0]?.error?.message, PATIENTLY).toContain('at most 1024 resources');
});
