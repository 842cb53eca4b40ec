import { expect, test } from 'vitest';
import { startWebhook, TOKEN } from './helpers.js';

const hello = { message: 'hello' };
const refusal = (status, code, words) => ({ status, error: { code, message: expect.stringContaining(words) } });

test('it listens on loopback, and lets in only the token, under its own names', async () => {
  const { gateway, post, seen } = await startWebhook({ allowHosts: ['Agent.example'] });
  expect(gateway.channels).toEqual([
    { name: 'webhook', address: expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+$/) },
  ]);
  const sent = (headers) => post('a/messages', hello, headers);

  expect(await sent({ authorization: undefined })).toEqual(refusal(401, 'unauthorized', 'missing'));
  for (const token of [TOKEN.slice(0, -1), `${TOKEN}x`, TOKEN.toUpperCase()]) {
    expect(await sent({ authorization: `Bearer ${token}` })).toEqual(refusal(401, 'unauthorized', 'wrong'));
  }
  expect(await post('a/abort', '', { authorization: undefined })).toMatchObject({ status: 401 });
  expect(await sent({ host: 'other.example' })).toEqual(refusal(403, 'forbidden', 'allowHosts'));
  for (const origin of ['https://other.example', 'http://localhost:3000', 'null']) {
    expect(await sent({ origin })).toEqual(refusal(403, 'forbidden', 'Origin'));
  }
  expect(seen.senders).toEqual([]);

  for (const headers of [{ host: 'localhost:1' }, { host: 'agent.example', origin: 'https://agent.example' }]) {
    expect(await sent(headers)).toMatchObject({ status: 200 });
  }
});

test('with no token it is refused, with the command that sets one, and is no problem of the plugin', async () => {
  const { host, gateway } = await startWebhook({ token: undefined });
  expect(gateway.channels).toEqual([]);
  expect(gateway.refused[0].problem.hint).toBe('Run: tenon config set @tenon/plugin-webhook token');
  expect(host.plugins().flatMap(({ problems }) => problems)).toEqual([]);
  expect(host.log).toEqual([]);
});

test('a short token is refused, and is a problem of the plugin', async () => {
  const { host, gateway } = await startWebhook({ token: 'short-one' });
  expect(gateway.refused[0].problem.message).toContain('16 characters');
  expect(host.plugins().flatMap(({ problems }) => problems)).toMatchObject([{ code: 'setting_invalid' }]);
});

test('a port that is taken is reported with the command that changes it', async () => {
  const { address } = (await startWebhook()).gateway.channels[0];
  const { gateway } = await startWebhook({ port: Number(new URL(address).port) });
  expect(gateway.refused[0].problem.message).toMatch(/EADDRINUSE.*tenon config set webhook port/);
});

test('a new token counts without a restart, and the old one does not', async () => {
  const { host, post } = await startWebhook();
  await host.settings('@tenon/plugin-webhook').set({ token: 'another-token-for-the-tests' });
  const authorization = 'Bearer another-token-for-the-tests';
  await expect.poll(async () => (await post('a/abort', '', { authorization })).status).toBe(200);
  expect(await post('a/abort', '')).toMatchObject({ status: 401 });
});

test('a bad request gets a JSON error that names the cause', async () => {
  const { post, seen } = await startWebhook();
  const audio = { 'content-type': 'audio/wav' };
  const cases = [
    [['a/messages', '{"message":'], 400, 'bad_request', 'not JSON'],
    [['a/messages', Buffer.from('{"message":"caf\xe9"}', 'latin1')], 400, 'bad_request', 'UTF-8'],
    [['a/messages', { text: 'hello' }], 400, 'bad_request', '"text"'],
    [['a/messages', { message: ' ' }], 400, 'bad_request', 'blank'],
    [['a/messages', { ...hello, sender: 'a\nb' }], 400, 'bad_request', 'sender'],
    [[`${'a'.repeat(201)}/messages`, hello], 400, 'bad_request', 'conversation'],
    [['a/messages', '', audio], 400, 'bad_request', 'empty'],
    [['a/messages', hello, { 'content-type': 'text/plain' }], 415, 'unsupported_type', 'application/json'],
    [['a/asks/1', { approve: 'yes' }], 400, 'bad_request', 'approve'],
    [['a/messages', '', {}, 'GET'], 405, 'method_not_allowed', 'POST'],
    [['a', hello], 404, 'not_found', '/messages'],
  ];
  for (const [request, ...expected] of cases) expect(await post(...request)).toEqual(refusal(...expected));
  expect(seen.senders).toEqual([]);
  expect(await post('a/messages', '\uFEFF{"message":"hello"}\r\n')).toMatchObject({ text: 'hello' });
});

test('a body over the limit is refused before the rest of it has been sent', async () => {
  const { begin, post } = await startWebhook({ maxMessageBytes: 100, maxAudioBytes: 1000 });
  const declared = begin('a/messages', { 'content-length': 1e9 });
  declared.outgoing.flushHeaders();
  expect(await declared.answer()).toEqual(refusal(413, 'too_large', 'maxMessageBytes'));

  const chunked = begin('a/messages', { 'content-type': 'audio/wav' });
  chunked.outgoing.write(Buffer.alloc(1001));
  expect(await chunked.answer()).toEqual(refusal(413, 'too_large', 'maxAudioBytes'));
  expect(await post('a/messages', Buffer.alloc(1000), { 'content-type': 'audio/wav' })).toMatchObject({ status: 200 });
});

test('messages past the pending limit are told to try again, and can once there is room', async () => {
  const { say, post, seen } = await startWebhook({ maxPending: 1 });
  const first = say('a', 'hang');
  await expect.poll(() => seen.prompts).toContain('hang');
  expect(await say('b', 'hello')).toEqual(refusal(429, 'too_many', 'maxPending'));
  await post('a/abort', '');
  await first;
  await expect.poll(async () => (await say('b', 'hello')).status).toBe(200);
});
