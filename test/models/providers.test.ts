import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { SIGNATURE, USAGE } from '../support/model-formats.js';
import { MODEL_KEY } from '../support/model-server.js';
import { after, HELLO, startVendor, VENDORS } from './support.js';

const SCHEMA = { type: 'object', properties: { city: { type: 'string', minLength: 2 } }, 'x-own': true };
const TOOLS = [{ name: 'weather', description: 'The weather.', inputSchema: SCHEMA }];
const call = (input, id) => ({ name: 'weather', input, id });
const PNG = { type: 'image', data: 'aW1hZ2U=', mimeType: 'image/png' };
const chunk = (delta, finish_reason) => ({ choices: [{ delta, finish_reason }] });

describe.each(VENDORS)('%s', (vendor) => {
  test('streams text in pieces, with usage, in one request and without a word on the console', async () => {
    const spies = [
      vi.spyOn(console, 'warn'),
      vi.spyOn(console, 'info'),
      vi.spyOn(console, 'error'),
      vi.spyOn(process, 'emitWarning'),
    ];
    onTestFinished(() => vi.restoreAllMocks());
    const { ask, events, server } = await startVendor(vendor, ['Grüße aus 東京, and hello 👋']);
    const messages = [{ role: 'user', text: `Look at ${server.url}/picture.png` }];
    const answer = await ask({ model: 'one-that-the-sdk-does-not-know', messages, tools: [] });
    expect(answer).toMatchObject({
      text: 'Grüße aus 東京, and hello 👋',
      reason: 'stop',
      usage: USAGE,
      providerData: undefined,
    });
    expect(events.length).toBeGreaterThan(2);
    expect(server.requests).toMatchObject([{ body: { model: 'one-that-the-sdk-does-not-know', stream: true } }]);
    expect(spies.flatMap((spy) => spy.mock.calls)).toEqual([]);
  });

  test('sends schemas as published, and takes parallel calls with any arguments back', async () => {
    const calls = [call({ city: 'Oslo' }), call('{"city": "Ro'), call(''), call('[1]')];
    const { ask, lastBody } = await startVendor(vendor, [{ calls }, 'Cold.']);
    const answer = await ask({ tools: TOOLS });
    const [sent] = lastBody().tools;
    expect(sent.input_schema ?? sent.function.parameters).toEqual(SCHEMA);
    expect(answer.reason).toBe('tool-calls');
    expect(answer.toolCalls.map(({ input }) => input)).toEqual([{ city: 'Oslo' }, '{"city": "Ro', {}, [1]]);
    expect((await ask({ tools: TOOLS, messages: after(answer) })).text).toBe('Cold.');
    expect(JSON.stringify(lastBody().messages)).toContain('invalid_arguments');
  });

  test('says why an answer ended early', async () => {
    const { ask } = await startVendor(vendor, [
      { text: 'A', finish: 'length' },
      { text: 'B', finish: 'filtered' },
    ]);
    expect([(await ask()).reason, (await ask()).reason]).toEqual(['length', 'filtered']);
  });

  test('blank messages are accepted, and an unanswered call is not', async () => {
    const { ask } = await startVendor(vendor, [{ calls: [call({})] }, 'Unused.']);
    const blank = [{ role: 'user', text: ' ' }, { role: 'assistant', text: '\n', toolCalls: [] }, ...HELLO];
    const answer = await ask({ system: '', messages: blank });
    await expect(ask({ messages: [...HELLO, answer, ...HELLO] })).rejects.toThrow(/400.*(tool_call_ids|tool_use)/);
  });
});

test('anthropic: results carry errors and images, and the prefix is marked for caching', async () => {
  const { ask, lastBody } = await startVendor('anthropic', [{ calls: [call({}), call({}), call({})] }, 'Seen.']);
  const failed = { content: [{ type: 'text', text: 'No such city.' }, PNG], isError: true };
  await ask({ system: 'Be brief.', messages: after(await ask(), { content: [PNG] }, failed, { content: [] }) });
  const cache_control = { type: 'ephemeral' };
  const image = { type: 'image', source: { type: 'base64', media_type: 'image/png', data: PNG.data } };
  expect(lastBody().system).toEqual([{ type: 'text', text: 'Be brief.', cache_control }]);
  expect(lastBody().messages.at(-1).content).toMatchObject([
    { type: 'tool_result', content: [{ text: '[image 1]' }, image] },
    { type: 'tool_result', content: 'No such city.\n[image 1]', is_error: true },
    { type: 'tool_result', content: '(no output)' },
    { type: 'text' },
    { ...image, cache_control },
  ]);
});

test("openai: images follow a step's results, and what cannot be shown is named", async () => {
  const { ask, lastBody } = await startVendor('openai', [{ calls: [call({}), call({})] }, 'Seen.']);
  const others = [
    { ...PNG, mimeType: 'image/svg+xml' },
    { ...PNG, data: 'A'.repeat(5 * 1024 * 1024 + 4) },
    { type: 'resource', resource: { uri: 'note:1', text: 'A note.' } },
    { type: 'resource_link', uri: 'note:2', name: 'Two' },
  ];
  await ask({ messages: after(await ask(), { content: [PNG] }, { content: others, isError: true }) });
  const named =
    'Error: [image/svg+xml, which cannot be shown]\n[image/png, which is too large to be shown]\nnote:1:\nA note.\n[Two](note:2)';
  expect(lastBody().messages.slice(2)).toMatchObject([
    { role: 'tool', content: '[image 1]' },
    { role: 'tool', content: named },
    { role: 'user', content: [{ type: 'text' }, { image_url: { url: `data:image/png;base64,${PNG.data}` } }] },
  ]);
});

test('with sendImages off, no image is sent', async () => {
  const settings = () => ({ sendImages: false });
  const { ask, lastBody } = await startVendor('openai', [{ calls: [call({})] }, 'Unseen.'], { settings });
  await ask({ messages: after(await ask(), { content: [PNG] }) });
  expect(lastBody().messages.at(-1)).toMatchObject({ role: 'tool', content: '[image/png, which cannot be shown]' });
});

test('anthropic: signed reasoning is not shown, and goes back only to the model that wrote it', async () => {
  const reply = { thinking: 'Oslo is in Norway.', text: 'Looking.', calls: [call({})] };
  const { ask, lastBody } = await startVendor('anthropic', [reply, 'Cold.', 'Cold.', 'Cold.']);
  const answer = JSON.parse(JSON.stringify(await ask()));
  expect(answer.text).toBe('Looking.');
  const messages = after({ ...answer, text: 'As a hook left it.' });
  await ask({ messages });
  expect(lastBody().messages[1].content).toMatchObject([
    { type: 'thinking', thinking: 'Oslo is in Norway.', signature: SIGNATURE },
    { type: 'text', text: 'As a hook left it.' },
    { type: 'tool_use' },
  ]);
  for (const [model, name] of [['claude-haiku-4-5'], [undefined, 'openai']]) {
    await ask({ messages, model }, { name });
    expect(JSON.stringify(lastBody())).not.toContain('Norway');
  }
});

test('a compatible server gets reasoning and signatures back in the fields that it used', async () => {
  const detail = (more) => ({ reasoning_details: [{ type: 'reasoning.text', index: 0, ...more }] });
  const extra_content = { google: { thought_signature: 'signed' } };
  const events = [
    chunk({ reasoning: 'Let me ', ...detail({ text: 'Let me ' }) }),
    chunk({ reasoning: 'think.', ...detail({ text: 'think.' }) }),
    chunk(detail({ signature: SIGNATURE })),
    chunk({ tool_calls: [{ id: 'a', function: { name: 'weather', arguments: '{}' }, extra_content }] }, 'tool_calls'),
  ];
  const { ask, lastBody } = await startVendor('openrouter', [
    { events },
    { thinking: 'Still thinking.', calls: [call({})] },
    'Ok.',
  ]);
  const second = await ask({ model: 'm', messages: after(await ask({ model: 'm' })) });
  expect(lastBody().messages[1]).toEqual({
    role: 'assistant',
    content: null,
    reasoning: 'Let me think.',
    ...detail({ text: 'Let me think.', signature: SIGNATURE }),
    tool_calls: [{ id: 'a', type: 'function', function: { name: 'weather', arguments: '{}' }, extra_content }],
  });
  await ask({ model: 'm', messages: after(second) });
  expect(lastBody().messages[1].reasoning_content).toBe('Still thinking.');
});

// Spelled out, since the transcripts that hold these outlive the release of the AI SDK that wrote them.
test.each([
  [
    'anthropic',
    {
      parts: [
        { type: 'reasoning', text: 'Hm.', options: { anthropic: { signature: SIGNATURE } } },
        { type: 'reasoning', text: '', options: { anthropic: { redactedData: 'hidden' } } },
        { type: 'tool-call', options: { anthropic: { caller: { type: 'direct' } } } },
      ],
    },
    {
      content: [
        { type: 'thinking', thinking: 'Hm.', signature: SIGNATURE },
        { type: 'redacted_thinking', data: 'hidden' },
        { type: 'tool_use', id: 'a' },
      ],
    },
  ],
  [
    'openrouter',
    {
      parts: [{ type: 'tool-call', options: { compatible: { thoughtSignature: 'signed' } } }],
      options: { openaiCompatible: { reasoning: 'Hm.' } },
    },
    { reasoning: 'Hm.', tool_calls: [{ id: 'a', extra_content: { google: { thought_signature: 'signed' } } }] },
  ],
])("%s gets back a stored transcript's provider data", async (vendor, stored, sent) => {
  const { ask, lastBody } = await startVendor(vendor, ['Fine.']);
  const providerData = { source: `${vendor}/m`, ...stored };
  await ask({ model: 'm', messages: after({ role: 'assistant', text: '', toolCalls: [call({}, 'a')], providerData }) });
  expect(lastBody().messages[1]).toMatchObject(sent);
});

test.each([
  ['no ids', [{ index: 0 }, { index: 1 }]],
  ['no indexes', [{ id: 'a' }, { id: 'b' }]],
  [
    'one index',
    [
      { index: 0, id: 'a' },
      { index: 0, id: 'b' },
    ],
  ],
  [
    'one id',
    [
      { index: 0, id: 'functions.weather:0' },
      { index: 1, id: 'functions.weather:0' },
    ],
  ],
  ['neither', [{}, { id: '' }]],
])('a minimal server whose calls have %s gives calls that any vendor takes back', async (_, heads) => {
  const events = [
    ...heads.map((head, n) =>
      chunk({ tool_calls: [{ ...head, function: { name: 'weather', arguments: `{"n":${n}}` } }] }),
    ),
    { timings: { predicted_ms: 1 } },
    chunk({}, 'stop'),
  ];
  const { ask } = await startVendor('openai', [{ events }, 'Fine.']);
  const first = await ask();
  expect(first).toMatchObject({
    reason: 'tool-calls',
    usage: undefined,
    toolCalls: [{ input: { n: 0 } }, { input: { n: 1 } }],
  });
  expect(new Set(first.toolCalls.map(({ id }) => id)).size).toBe(2);
  expect((await ask({ messages: after(first) }, { name: 'anthropic' })).text).toBe('Fine.');
});

test('a limit on the answer goes under the name that the model takes, and only if it is set', async () => {
  const limits = ({ max_tokens, max_completion_tokens }) => ({ max_tokens, max_completion_tokens });
  const { ask, lastBody, host } = await startVendor('openai', ['a', 'b', 'c']);
  await ask({ model: 'qwen3' });
  expect(limits(lastBody())).toEqual({});
  await host.settings('@tenon/plugin-models').set({ maxOutputTokens: 50 });
  await ask({ model: 'qwen3' });
  expect(limits(lastBody())).toEqual({ max_tokens: 50 });
  await ask({ model: 'gpt-5.4' });
  expect(limits(lastBody())).toEqual({ max_completion_tokens: 50 });
});

test.each(['ollama', 'llamacpp'])('%s needs a model and sends no key', async (vendor) => {
  const { ask, server } = await startVendor(vendor, ['Local.'], {
    key: null,
    env: () => ({ OPENAI_API_KEY: MODEL_KEY }),
  });
  await expect(ask()).rejects.toThrow(`pass --model MODEL, or run: tenon use provider ${vendor} --model MODEL`);
  expect((await ask({ model: 'qwen3' })).text).toBe('Local.');
  expect(server.requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
});

test('the transcriber sends the recording under a name that tells its format, and is retried', async () => {
  const settings = () => ({ transcriptionModel: 'gpt-4o-transcribe' });
  const busy = { status: 503, headers: { 'retry-after': '0' } };
  const { host, server, lastBody } = await startVendor('openai', [busy, ' Hello there. ', { status: 404 }], {
    settings,
  });
  const transcriber = await host.activate('transcriber');
  const data = Buffer.from('a sound');
  expect(await transcriber.transcribe({ data, mimeType: 'audio/webm; codecs=opus' })).toBe('Hello there.');
  const { file, model } = lastBody();
  expect([file.name, await file.text(), model]).toEqual(['audio.webm', 'a sound', 'gpt-4o-transcribe']);
  await expect(transcriber.transcribe({ data, mimeType: 'audio/x-flac' })).rejects.toThrow('transcriptionModel MODEL');
  expect(lastBody().file.name).toBe('audio.flac');
  await expect(transcriber.transcribe({ data: new Uint8Array(), mimeType: 'audio/wav' })).rejects.toThrow('is empty');
  expect(server.requests).toHaveLength(3);
});

test('a compatible server may end its answer with [DONE] alone', async () => {
  const calling = chunk({ tool_calls: [{ function: { name: 'weather', arguments: '{}' } }] });
  const { ask } = await startVendor('openai', [
    { events: [chunk({ content: 'Whole.' }), '[DONE]'] },
    { events: [calling, '[DONE]'] },
    { events: [chunk({ content: 'It ends with\ndata: [DONE]' })] },
    { events: [chunk({ content: 'Half' }, 'error'), '[DONE]'] },
  ]);
  expect(await ask()).toMatchObject({ text: 'Whole.', reason: 'stop' });
  expect(await ask()).toMatchObject({ toolCalls: [{ name: 'weather' }], reason: 'tool-calls' });
  await expect(ask()).rejects.toThrow('cut off');
  await expect(ask()).rejects.toThrow('cut off');
});

test('a history with unanswered messages, or a made-up tool name, is sent as strict servers take it', async () => {
  const { ask, lastBody } = await startVendor('openai', ['Fine.']);
  const asking = { role: 'assistant', text: '', toolCalls: [{ id: 'a', name: 'multi_tool_use.parallel', input: {} }] };
  await ask({ messages: [...HELLO, ...after(asking), ...HELLO] });
  const { messages } = lastBody();
  expect(messages.map(({ role }) => role).join(' ')).toBe('user assistant user assistant tool assistant user');
  expect(messages[3].tool_calls[0].function.name).toBe('multi_tool_use_parallel');
});

test.each(VENDORS)("%s: the variable's address gets the variable's key, and not the stored one", async (vendor) => {
  const settings = () => ({ [`${vendor}ApiKey`]: 'sk-for-the-vendor-itself' });
  const { ask, server } = await startVendor(vendor, ['Fine.'], { settings });
  expect((await ask()).text).toBe('Fine.');
  expect(JSON.stringify(server.requests)).not.toContain('vendor-itself');
});
