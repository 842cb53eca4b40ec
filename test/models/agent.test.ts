import { createAgent } from '@tenon/agent';
import agentPlugin from '@tenon/plugin-agent';
import { definePlugin, z } from '@tenon/sdk';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { tool } from '../support/host.js';
import { SIGNATURE, USAGE } from '../support/model-formats.js';
import { MODEL_KEY } from '../support/model-server.js';
import { sandbox } from '../support/sandbox.js';
import { startVendor, VENDORS } from './support.js';

const WAIT = { timeout: 20_000 };
const weather = (city, id) => ({ name: 'weather', input: { city }, id });

/** The real agent, with a guard that denies Atlantis and asks about Rome. `ran` holds the cities that were looked up. */
async function startSession(vendor, replies, { whileRunning = () => {}, ...options } = {}) {
  const ran = [];
  const handler = async ({ city }) => {
    ran.push(city);
    await whileRunning(ran);
    return `Cold in ${city}.`;
  };
  const verdicts = { Atlantis: { action: 'deny', reason: 'It sank.' }, Rome: { action: 'ask', reason: 'It is far.' } };
  const plugin = definePlugin({
    name: 'weather',
    tools: [
      tool('weather', { inputSchema: z.object({ city: z.string() }), annotations: { readOnlyHint: true }, handler }),
    ],
    hooks: { onToolCall: ({ call }) => verdicts[call.input.city] },
  });
  const started = await startVendor(vendor, replies, { plugins: [agentPlugin, plugin], ...options });
  const agent = createAgent(started.host);
  const session = await agent.open();
  onTestFinished(() => session.close());
  const shown = [];
  const send = (message, more) => session.send({ message, onEvent: (event) => shown.push(event), ...more });
  return { ...started, agent, session, send, ran, shown, sent: () => JSON.stringify(started.lastBody().messages) };
}

/** The results in a request, in either format. */
const resultsIn = ({ messages }) =>
  messages
    .flatMap((message) => (Array.isArray(message.content) ? message.content : message))
    .filter(({ role, type }) => role === 'tool' || type === 'tool_result')
    .map(({ content, is_error }) => (is_error ? `Error: ${content}` : content));

describe.each(VENDORS)('the agent on %s', (vendor) => {
  test('streams text, and sends the conversation so far', async () => {
    const { send, shown, sent } = await startSession(vendor, ['Hello to you too.', 'Goodbye.']);
    expect(await send('Hello.')).toMatchObject({ outcome: 'done', text: 'Hello to you too.', usage: USAGE });
    expect(shown.map(({ text }) => text)).toEqual(['Hello to', ' you too', '.']);
    await send('Bye.');
    expect(sent()).toMatch(/Hello\..*Hello to you too\..*Bye\./);
  });

  test('runs parallel calls together, and sends back each result with the reasoning', async () => {
    const replies = [{ thinking: 'Two cities.', calls: [weather('Oslo'), weather('Bergen')] }, 'Both are cold.'];
    const whileRunning = (ran) => vi.waitFor(() => expect(ran).toHaveLength(2), WAIT);
    const { send, lastBody, sent } = await startSession(vendor, replies, { whileRunning });
    const usage = { inputTokens: 2 * USAGE.inputTokens, outputTokens: 2 * USAGE.outputTokens };
    expect(await send('Oslo and Bergen?')).toMatchObject({ outcome: 'done', text: 'Both are cold.', usage });
    expect(resultsIn(lastBody()).sort()).toEqual(['Cold in Bergen.', 'Cold in Oslo.']);
    expect(sent()).toContain('Two cities.');
  });

  test('a deny and broken arguments come back as errors, and the turn goes on', async () => {
    const calls = [weather('Atlantis', 'same'), { name: 'weather', input: '{"city": "Os' }];
    const { send, ran, lastBody } = await startSession(vendor, [
      { calls },
      { calls: [weather('Oslo', 'same')] },
      'Only Oslo.',
    ]);
    expect(await send('Anywhere?')).toMatchObject({ outcome: 'done', text: 'Only Oslo.' });
    expect(ran).toEqual(['Oslo']);
    expect(resultsIn(lastBody()).sort()).toEqual([
      'Cold in Oslo.',
      expect.stringMatching(/^Error: Denied.*It sank/),
      expect.stringMatching(/^Error: .*object/s),
    ]);
  });

  test('an ask runs the call only on a yes', async () => {
    const asking = { calls: [weather('Rome')] };
    const { send, ran, lastBody } = await startSession(vendor, [asking, 'No, then.', asking, 'Cold.']);
    const onAsk = vi.fn().mockResolvedValueOnce(false).mockResolvedValueOnce(true);
    await send('Rome?', { onAsk });
    expect(ran).toEqual([]);
    await send('Rome, please.', { onAsk });
    expect(onAsk.mock.lastCall[0]).toMatchObject({
      tool: 'weather',
      input: { city: 'Rome' },
      reason: expect.stringContaining('It is far.'),
    });
    expect(resultsIn(lastBody())).toEqual([expect.stringMatching(/^Error: /), 'Cold in Rome.']);
  });

  test('a 429 is tried again no sooner than Retry-After', async () => {
    // Longer than the wait that would be chosen without it.
    const { send, server } = await startSession(vendor, [{ status: 429, headers: { 'retry-after': '1.2' } }, 'Now.']);
    expect(await send('Hello.')).toMatchObject({ outcome: 'done', text: 'Now.' });
    const [first, second] = server.requests;
    expect(second.at - first.at).toBeGreaterThan(1150);
    expect(second.body).toEqual(first.body);
  });

  test('a stream that is cut fails the turn, runs no call, and leaves the session usable', async () => {
    const { send, ran, sent } = await startSession(vendor, [
      { text: 'Half an', calls: [weather('Oslo')], end: 'cut' },
      'Whole.',
    ]);
    expect(await send('Hello.')).toMatchObject({ outcome: 'failed', reason: expect.stringContaining('cut off') });
    expect(await send('Again.')).toMatchObject({ outcome: 'done', text: 'Whole.' });
    expect(ran).toEqual([]);
    expect(sent()).not.toContain('Half an');
  });

  test('an overflow leads to a summary, and then to the answer', async () => {
    const replies = [
      { calls: [weather('Oslo')] },
      'Noted.',
      { overflow: true },
      'They spoke of Oslo.',
      'Bergen is wet.',
    ];
    const { send, shown, sent, server } = await startSession(vendor, replies);
    await send(`Oslo? ${'Some long-winded words. '.repeat(400)}`);
    expect(await send('And Bergen?')).toMatchObject({ outcome: 'done', text: 'Bergen is wet.' });
    expect(shown.filter(({ type }) => type === 'compacted')).toHaveLength(1);
    expect(JSON.stringify(server.requests[3].body)).toContain('long-winded');
    expect(sent()).toMatch(/They spoke of Oslo\..*And Bergen\?/);
    expect(sent()).not.toContain('long-winded');
  });

  test('an abort closes the connection, and leaves the session usable', async () => {
    const { send, session, shown, server } = await startSession(vendor, [{ text: 'Once upon', end: 'hang' }, 'Fine.']);
    const turn = send('A story.');
    await expect.poll(() => shown, WAIT).not.toEqual([]);
    expect(server.requests[0].wasClosedEarly).toBe(false);
    session.abort();
    expect((await turn).outcome).toBe('aborted');
    await expect.poll(() => server.requests[0].wasClosedEarly, WAIT).toBe(true);
    expect((await send('Never mind.')).text).toBe('Fine.');
  });

  test('audio is transcribed, and answered', async () => {
    const { send, server, sent } = await startSession(vendor, ['Is Oslo cold?', 'Yes.']);
    const audio = { data: Buffer.from('a sound'), mimeType: 'audio/wav' };
    expect(await send(undefined, { audio })).toMatchObject({ outcome: 'done', text: 'Yes.' });
    expect(server.requests[0].body).toMatchObject({ model: 'whisper-1', file: { name: 'audio.wav' } });
    expect(sent()).toContain('Is Oslo cold?');
  });
});

test('a signature survives a resume, and the key is in no request body', async () => {
  const replies = [{ thinking: 'Hm.', text: 'Hello.' }, 'Back.'];
  const { send, session, agent, sent } = await startSession('anthropic', replies, { home: sandbox().home });
  await send(`My key is ${MODEL_KEY}`);
  await session.close();
  const resumed = await agent.open({ resume: session.id });
  expect((await resumed.send({ message: 'Again.' })).text).toBe('Back.');
  await resumed.close();
  expect(sent()).toContain(SIGNATURE);
  expect(sent()).not.toContain(MODEL_KEY);
});
