import { once } from 'node:events';
import { expect, test, vi } from 'vitest';
import { startWebhook } from './helpers.js';

const askIn = (turn) => vi.waitUntil(() => turn.find('ask'), { timeout: 30_000 });

test('each conversation has a session of its own, and the status follows the outcome', async () => {
  const { say, seen } = await startWebhook();
  const first = await say('a', 'one');
  expect(first).toMatchObject({ status: 200, outcome: 'done', text: 'one' });
  expect(await say('caf%C3%A9%2Fb', 'other', { sender: 'ada' })).toMatchObject({ text: 'other' });
  expect(await say('a', 'two')).toMatchObject({ sessionId: first.sessionId, text: 'one, two' });
  expect(await say('a', 'no', { sender: 'mallory' })).toMatchObject({ status: 403, outcome: 'denied' });
  expect(await say('a', 'fail')).toMatchObject({ status: 502, reason: expect.stringContaining('The model is down.') });
  expect(seen.senders).toEqual(['webhook', 'ada', 'webhook', 'mallory', 'webhook']);
});

test('a message whose body is slow keeps its place, and holds up only its own conversation', async () => {
  const { begin, say } = await startWebhook();
  const started = async () => {
    const request = begin('a/messages', { expect: '100-continue' });
    await once(request.outgoing, 'continue');
    return request;
  };
  const [slow, broken, quick] = [await started(), await started(), await started()];
  broken.outgoing.destroy();
  quick.outgoing.end('{"message":"second"}');
  expect(await say('b', 'elsewhere')).toMatchObject({ text: 'elsewhere' });
  slow.outgoing.end('{"message":"first"}');
  expect(await quick.answer()).toMatchObject({ text: 'first, second' });
});

test('a recording goes through the transcriber', async () => {
  const { post, seen } = await startWebhook();
  const reply = await post('a/messages?sender=ada', Buffer.alloc(5), { 'content-type': 'audio/ogg; codecs=opus' });
  expect(reply).toMatchObject({ status: 200, text: '5 bytes of audio/ogg' });
  expect(seen.senders).toEqual(['ada']);
});

test.each([
  [true, 'ok'],
  [false, 'denied'],
])('a streamed ask that is answered with %s ends as %s', async (approve, outcome) => {
  const { stream, post } = await startWebhook();
  const turn = await stream('a', 'deploy');
  const ask = await askIn(turn);
  expect(ask).toMatchObject({ tool: 'deploy', input: { to: 'prod' }, reason: expect.stringContaining('It is live.') });

  expect(await post(`b/asks/${ask.id}`, { approve: true })).toMatchObject({ status: 404 });
  expect(await post(`a/asks/${ask.id}`, { approve })).toEqual({ status: 200, approved: approve });
  expect(await post(`a/asks/${ask.id}`, { approve: true })).toMatchObject({ status: 404 });
  expect(await turn.ended).toMatchObject([
    { type: 'tool-call' },
    { type: 'ask' },
    { type: 'tool-result', outcome },
    { type: 'text' },
    { type: 'reply', outcome: 'done' },
  ]);
});

test('an ask is a deny if it is not answered in time, or if the reply is not streamed', async () => {
  const { stream, say } = await startWebhook({ askTimeoutMs: 1 });
  const events = await (await stream('a', 'deploy')).ended;
  expect(events.slice(2, 4)).toMatchObject([{ type: 'ask-expired', id: events[1].id }, { outcome: 'denied' }]);
  expect((await say('b', 'deploy')).text).toContain('It is live.');
});

test('an abort ends the turn and withdraws its ask', async () => {
  const { stream, post } = await startWebhook();
  expect(await post('a/abort', '')).toEqual({ status: 200, aborted: false });
  const turn = await stream('a', 'deploy');
  const { id } = await askIn(turn);
  expect(await post('a/abort', '')).toEqual({ status: 200, aborted: true });
  expect((await turn.ended).at(-1)).toMatchObject({ type: 'reply', outcome: 'aborted' });
  expect(await post(`a/asks/${id}`, { approve: true })).toMatchObject({ status: 404 });
});

test('hanging up reaches the provider', async () => {
  const { stream, seen } = await startWebhook();
  const turn = await stream('a', 'hang');
  await expect.poll(() => seen.prompts).toEqual(['hang']);
  turn.hangUp();
  await expect.poll(() => seen.prompts).toEqual(['hang', 'aborted']);
});

test('a stop answers those who wait, and frees the port', async () => {
  const { gateway, host, say, seen } = await startWebhook();
  const port = Number(new URL(gateway.channels[0].address).port);
  const waiting = say('a', 'hang');
  await expect.poll(() => seen.prompts).toEqual(['hang']);
  await gateway.close();
  await host.close();
  expect(await waiting).toMatchObject({ status: 409, outcome: 'aborted' });
  expect(host.log).toEqual([]);
  expect((await startWebhook({ port })).gateway.channels).toHaveLength(1);
});
