import { defineMode, definePlugin, defineSettings, z } from '@tenon/sdk';
import { expect, test } from 'vitest';
import { calling, hanging, outline, startAgent, transcriptsIn, transcriptText } from '../support/agent.js';
import { tool } from '../support/host.js';
import { sandbox } from '../support/sandbox.js';

const READ_ONLY = { annotations: { readOnlyHint: true } };
const ask = () => ({ action: 'ask', reason: 'Sure?' });
const driving = (run) => ({ modes: [defineMode({ name: 'own', description: '', run })] });

test('a turn passes the hooks in order, and its calls say where they came from', async () => {
  const seen = [];
  const note = (name, answer) => (ctx) => {
    seen.push([name, ctx.sessionId ?? ctx.call.sessionId, ctx.origin ?? ctx.call.origin]);
    return answer?.(ctx);
  };
  const hooks = {
    onSessionStart: note('start'),
    onGatewayMessage: note('gateway'),
    onMessage: note('message', ({ message }) => ({ message: `${message}!` })),
    onToolCall: note('call'),
    onResponse: note('response'),
    onSessionEnd: note('end'),
  };
  const usage = { inputTokens: 10, outputTokens: 2 };
  const script = [
    { ...calling('echo'), usage },
    { text: 'Done.', usage },
  ];
  const { open, requests } = await startAgent(
    script,
    { tools: [tool('echo')], hooks },
    { agent: { client: 'app', model: 'm' } },
  );
  const session = await open({ caller: 'ada' });
  const reply = await session.send({ message: 'Hi' });
  await session.close();

  expect(reply).toEqual({
    sessionId: session.id,
    outcome: 'done',
    text: 'Done.',
    usage: { inputTokens: 20, outputTokens: 4 },
  });
  const origin = { via: 'agent', client: 'app', caller: 'ada' };
  expect(seen).toEqual(['start', 'message', 'call', 'response', 'end'].map((name) => [name, session.id, origin]));
  expect(outline(requests[1].messages)).toEqual(['user: Hi!', 'assistant: echo()', 'echo -> {}']);
  expect(requests[1].model).toBe('m');
  expect(await session.send({ message: 'More' })).toMatchObject({
    outcome: 'failed',
    reason: expect.stringContaining('closed'),
  });
});

test('text streams as it comes, and a listener that throws costs nothing', async () => {
  const { open, host } = await startAgent([{ text: ['a', 'b'] }]);
  const pieces = [];
  const onEvent = ({ text }) => {
    pieces.push(text);
    throw new Error('Broken display');
  };
  expect(await (await open()).send({ message: 'Hi', onEvent })).toMatchObject({ outcome: 'done', text: 'ab' });
  expect(pieces).toEqual(['a', 'b']);
  expect(host.log.join()).toContain('Broken display');
});

test('with an onResponse hook, no unfiltered text is streamed, stored or returned, even if the mode ignores its failure', async () => {
  const { home } = sandbox();
  const onResponse = ({ response }) => {
    if (response.includes('boom')) throw new Error('Broken filter');
    return { response: response.replace('hidden', '***') };
  };
  let ran = false;
  const own = {
    hooks: { onResponse },
    tools: [tool('act', { handler: () => (ran = true) })],
    ...driving(async (turn) => {
      await turn.say('Also hidden.');
      await turn.step().catch(() => {});
    }),
  };
  const { open } = await startAgent(
    [{ text: ['It is hid', 'den.'] }, { text: 'hidden boom', ...calling('act') }],
    own,
    { home },
  );
  const session = await open();
  const events = [];
  const send = () => session.send({ message: 'Hi', onEvent: (event) => events.push(event) });
  const replies = [await send(), await send()];

  expect(replies).toMatchObject([
    { text: 'It is ***.' },
    { outcome: 'failed', reason: expect.stringContaining('onResponse') },
  ]);
  expect(events.map(({ text }) => text)).toEqual(['Also ***.', 'It is ***.', 'Also ***.']);
  expect(JSON.stringify([replies, session.messages()]) + transcriptText(home, session.id)).not.toContain('hid');
  expect(ran).toBe(false);
});

test('a message that is refused is neither stored nor sent', async () => {
  const { home } = sandbox();
  const answers = { no: { action: 'deny', reason: 'Not that.' }, odd: 42, gone: { message: ' ' } };
  const hooks = { onMessage: ({ message }) => answers[message] };
  const { open, requests } = await startAgent([], { hooks }, { home, config: { maxContextTokens: 100 } });
  const session = await open();
  for (const [input, outcome, reason] of [
    [{ message: 'no' }, 'denied', 'Not that.'],
    [{ message: 'odd' }, 'failed', 'onMessage hook failed'],
    [{ message: 'gone' }, 'denied', 'left nothing'],
    [{ message: ' \n' }, 'failed', 'is empty'],
    [undefined, 'failed', 'is empty'],
    [{ message: 7 }, 'failed', 'not text'],
    [{ message: 'long '.repeat(100) }, 'failed', 'maxContextTokens is 100'],
    [{ audio: { data: new Uint8Array(1), mimeType: 'audio/wav' } }, 'failed', 'No plugin has a transcriber'],
  ]) {
    expect(await session.send(input)).toMatchObject({ outcome, reason: expect.stringContaining(reason) });
  }
  expect([requests, session.messages(), transcriptsIn(home)]).toEqual([[], [], []]);
});

test('a credential reaches neither the model, the events nor the transcript', async () => {
  const { home } = sandbox();
  const KEY = 'sk-0123456789abcdef';
  const settings = defineSettings({ credentials: { key: z.string() } });
  const script = [
    { text: [KEY.slice(0, 9), KEY.slice(9)], toolCalls: [{ name: 'leak', input: { KEY } }] },
    new Error(KEY),
  ];
  const config = { plugins: { own: { settings: { key: KEY } } } };
  const own = { settings, tools: [tool('leak', { handler: () => KEY })] };
  const { open, requests, agent } = await startAgent(script, own, { home, config });
  const session = await open();
  const events = [];
  const reply = await session.send({ message: `Use ${KEY}`, onEvent: (event) => events.push(event) });

  expect(outline(session.messages())).toEqual(['user: Use [masked]', 'assistant: [masked] leak()', 'leak -> [masked]']);
  const everything =
    JSON.stringify([reply, events, requests, await agent.sessions()]) + transcriptText(home, session.id);
  expect(everything).not.toContain(KEY.slice(0, 9));
});

test('a value that becomes a secret between two steps is masked in the tools of the second', async () => {
  const KEY = 'sk-0123456789abcdef';
  const tools = [tool('login', { description: `Uses ${KEY}.`, handler: (_, ctx) => ctx.mask(KEY) })];
  const hooks = { onInit: (ctx) => ctx.mask('an-earlier-secret') };
  const { open, requests } = await startAgent([calling('login'), 'Done.'], { tools, hooks });
  await (await open()).send({ message: 'Log in' });
  expect(requests.map(({ tools: [login] }) => login.description)).toEqual([`Uses ${KEY}.`, 'Uses [masked].']);
});

test('calls in flight together have their questions put one at a time, and their results in order', async () => {
  const tools = ['a', 'b', 'c'].map((name) => tool(name, { ...READ_ONLY, handler: () => 'ran' }));
  const onToolCall = ({ call }) => (call.name === 'c' ? undefined : ask());
  const { open } = await startAgent([calling('a', 'b', 'c'), 'Done.'], { tools, hooks: { onToolCall } });
  const session = await open();
  const [questions, ended] = [[], []];
  const reply = session.send({
    message: 'Hi',
    onAsk: ({ tool }) => new Promise((answer) => questions.push({ tool, answer })),
    onEvent: ({ type, request, outcome }) => type === 'tool-result' && ended.push(`${request.name} ${outcome}`),
  });
  await expect.poll(() => ended).toEqual(['c ok']);
  expect(questions).toMatchObject([{ tool: 'a' }]);
  questions[0].answer('yes');
  await expect.poll(() => questions.length).toBe(2);
  questions[1].answer(true);
  await reply;
  expect(ended).toEqual(['c ok', 'a denied', 'b ok']);
  expect(session.messages().flatMap(({ name }) => name ?? [])).toEqual(['a', 'b', 'c']);
});

test("a tool's form reaches the sender, and an ask goes to the host if the sender takes none", async () => {
  const handler = async (_, ctx) =>
    (await ctx.elicit('who', { message: 'Who?', schema: z.object({ who: z.string() }) })).content.who;
  const own = { tools: [tool('form', { handler })], hooks: { onToolCall: ask } };
  const session = await (await startAgent([calling('form'), 'Done.'], own, { onAsk: () => true })).open();
  await session.send({ message: 'Hi', onElicit: () => ({ action: 'accept', content: { who: 'Ada' } }) });
  expect(outline(session.messages())).toContain('form -> Ada');
});

test('an abort reaches the provider, a tool and a question, and the session goes on', async () => {
  const signals = [];
  const tools = [tool('slow', { handler: hanging(signals) }), tool('asked'), tool('next')];
  const hooks = { onToolCall: { tools: ['asked'], handler: ask } };
  const script = [hanging(signals), calling('slow', 'next'), calling('asked'), 'Still here.'];
  const session = await (await startAgent(script, { tools, hooks })).open();
  for (let count = 1; count <= 3; count++) {
    const controller = new AbortController();
    const onAsk = (approval) => hanging(signals)(undefined, approval);
    const reply = session.send({ message: 'Go', signal: controller.signal, onAsk });
    await expect.poll(() => signals.length).toBe(count);
    controller.abort();
    expect((await reply).outcome).toBe('aborted');
    expect(signals.at(-1).aborted).toBe(true);
  }
  expect((await session.send({ message: 'And now?' })).text).toBe('Still here.');
  expect(outline(session.messages()).filter((line) => line.includes('->'))).toEqual([
    'slow -> The call was cancelled.',
    'next -> next was not run. The turn was aborted.',
    'asked -> The call was cancelled.',
  ]);
});

test('turns run in order, and one that is aborted while it waits ends at once', async () => {
  const signals = [];
  const { open, requests } = await startAgent(['1', '2', hanging(signals)]);
  const session = await open();
  const replies = ['a', 'b', 'c', 'd'].map((message) => session.send({ message }));
  const controller = new AbortController();
  const impatient = session.send({ message: 'e', signal: controller.signal });
  await expect.poll(() => signals.length).toBe(1);
  controller.abort();
  expect((await impatient).outcome).toBe('aborted');
  expect(signals[0].aborted).toBe(false);

  expect(session.abort()).toBe(true);
  expect((await Promise.all(replies)).map(({ outcome }) => outcome)).toEqual(['done', 'done', 'aborted', 'aborted']);
  expect(outline(requests.at(-1).messages)).toEqual(['user: a', 'assistant: 1', 'user: b', 'assistant: 2', 'user: c']);
  expect(session.abort()).toBe(false);
});

test('a stream that is cut fails the turn, and none of its calls runs', async () => {
  let ran = false;
  const tools = [tool('act', { handler: () => (ran = true) })];
  const session = await (await startAgent([{ text: 'Half', ...calling('act'), finish: false }], { tools })).open();
  expect(await session.send({ message: 'Hi' })).toMatchObject({
    outcome: 'failed',
    text: '',
    reason: expect.stringContaining('cut off'),
  });
  expect([ran, outline(session.messages())]).toEqual([false, ['user: Hi']]);
});

test('a turn stops at its step limit, and ids that a model repeats are made unique', async () => {
  const twice = { toolCalls: [1, 2].map((n) => ({ id: 'same', name: 'echo', input: { n } })) };
  const { open, requests } = await startAgent(
    [twice, twice, twice],
    { tools: [tool('echo')] },
    { config: { maxSteps: 2 } },
  );
  const session = await open();
  expect(await session.send({ message: 'Hi' })).toMatchObject({
    outcome: 'step-limit',
    reason: expect.stringContaining('2 steps'),
  });
  expect(requests).toHaveLength(2);
  expect(session.messages().flatMap(({ callId }) => callId ?? [])).toEqual(['same', 'same_2', 'same_3', 'same_4']);
  await expect(startAgent([], {}, { agent: { maxSteps: 0 } })).rejects.toThrow('step limit cannot be 0');
});

test('a mode can run only what the model asked for, as it was asked, once, and while the turn lasts', async () => {
  const ran = [];
  const tools = ['a', 'b', 'c'].map((name) => tool(name, { handler: (input) => void ran.push([name, input]) }));
  let kept;
  const mode = driving(async (turn, ctx) => {
    const { toolCalls } = await turn.step({ tools: ctx.tools.list().filter(({ name }) => name !== 'b') });
    const [a, b, unknown, c] = toolCalls;
    a.input.forged = true;
    await Promise.all([turn.runTool(a), turn.runTool({ ...a, name: 'b' }), turn.runTool(b), turn.runTool(unknown)]);
    turn.decline(a, 'Too late.');
    kept = { turn, c };
    await turn.runTool({ id: 'made-up', name: 'c', input: {} });
  });
  const session = await (await startAgent([calling('a', 'b', 'nothing', 'c')], { tools, ...mode })).open();
  expect((await session.send({ message: 'Hi' })).reason).toContain("takes one of a step's toolCalls");

  expect((await kept.turn.runTool(kept.c)).isError).toBe(true);
  await expect(kept.turn.step()).rejects.toMatchObject({ name: 'AbortError' });
  await expect(kept.turn.say('Late')).rejects.toMatchObject({ name: 'AbortError' });
  expect(ran).toEqual([['a', {}]]);
  expect(outline(session.messages()).slice(2)).toEqual([
    'a -> ',
    expect.stringContaining('b was not run. It is not offered'),
    expect.stringContaining('There is no such tool'),
    expect.stringContaining('c was not run'),
  ]);
});

test('with no provider ready, check and a turn both say how to get one', async () => {
  const keyed = definePlugin({
    name: 'keyed',
    settings: defineSettings({ credentials: { key: z.string().optional() } }),
    providers: [
      { name: 'acme', description: '', defaultModel: 'big', auth: { credential: 'key' }, async *stream() {} },
    ],
  });
  const { agent, open, host } = await startAgent([], { providers: [] }, { plugins: [keyed] });
  await expect(agent.check()).rejects.toMatchObject({ hint: expect.stringContaining('tenon login acme') });
  const session = await open();
  expect((await session.send({ message: 'Hi' })).reason).toContain('tenon login acme');
  expect(session.messages()).toEqual([]);
  await host.settings('keyed').set({ key: 'a-key-0123456789' });
  expect(await agent.check()).toEqual({ provider: 'acme', model: 'big', mode: 'default' });
});
