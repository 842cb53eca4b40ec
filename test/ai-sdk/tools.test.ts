import { guardTools, hostTools, ToolCallError } from '@tenon/ai-sdk';
import { content, image, z } from '@tenon/sdk';
import { expect, test, vi } from 'vitest';
import { startHost, tool } from '../support/host.js';
import { modelCalls, own } from './helpers.js';

const hostWith = (hooks, options) => startHost({ plugins: [{ name: 'guard', hooks }], ...options });
const error = (text) => ({ type: 'error-text', value: expect.stringContaining(text) });
const replaceWith = (text) => ({ onToolResult: () => ({ result: { content: [{ type: 'text', text }] } }) });

test("the model is offered a host's tools, and reads their text, images and errors", async () => {
  const tools = [
    tool('double', { inputSchema: z.object({ n: z.number() }), handler: ({ n }) => n * 2 }),
    tool('chart', { handler: () => content('Sales:', image('AAAA', 'image/png')) }),
  ];
  const set = hostTools(await startHost({ plugins: [{ name: 'p', tools }] }));
  const { offered, told } = await modelCalls(set, 'double', { n: '21' });
  expect(offered[0]).toMatchObject({ name: 'double', description: 'A tool.', inputSchema: { required: ['n'] } });
  expect(told).toEqual({ type: 'text', value: '42' });
  expect((await modelCalls(set, 'double')).told).toEqual(error('Invalid arguments for double'));
  expect((await modelCalls(set, 'chart')).told.value).toMatchObject([
    { text: 'Sales:' },
    { type: 'file', data: { type: 'data', data: 'AAAA' }, mediaType: 'image/png' },
  ]);
});

test('a guarded tool keeps its definition, its options and its very output', async () => {
  const calls = [];
  const host = await hostWith({ onToolCall: ({ call }) => void calls.push(call) });
  const output = { at: new Date(0) };
  const execute = vi.fn(() => output);
  const tools = { mine: own(execute, { description: 'Mine.', inputSchema: z.object({ a: z.number() }) }) };
  const guarded = guardTools(host, tools, { sessionId: 's', annotations: { mine: { readOnlyHint: true } } });
  const { part, offered } = await modelCalls(guarded, 'mine', { a: 1 }, { toolsContext: { mine: { user: 'me' } } });
  expect(part.output).toBe(output);
  expect(execute.mock.calls).toMatchObject([[{ a: 1 }, { toolCallId: 'call-1', context: { user: 'me' } }]]);
  expect(calls).toMatchObject([
    { name: 'mine', sessionId: 's', annotations: { readOnlyHint: true }, origin: { via: 'library', client: 'ai-sdk' } },
  ]);
  expect(offered).toEqual((await modelCalls(tools, 'mine', { a: 1 })).offered);
});

test("a program's tool runs even if the host has one of that name", async () => {
  const host = await startHost({ plugins: [{ name: 'p', tools: [tool('same')] }] });
  expect((await modelCalls(guardTools(host, { same: own(() => 'mine') }), 'same')).told.value).toBe('mine');
});

test('a denial, or a guard that fails, stops the tool and tells the model why', async () => {
  const execute = vi.fn();
  const onToolCall = ({ call }) => ({ action: 'deny', reason: call.input.why.trim() });
  const tools = guardTools(await hostWith({ onToolCall }), { mine: own(execute) });
  const { told, part } = await modelCalls(tools, 'mine', { why: 'Not today.' });
  expect(told).toEqual({ type: 'error-text', value: 'Denied by guard: Not today.' });
  expect(part.error).toBeInstanceOf(ToolCallError);
  expect(part.error).toMatchObject({ outcome: 'denied', decidedBy: 'guard' });
  expect((await modelCalls(tools, 'mine')).told).toEqual(error('hook failed'));
  expect(execute).not.toHaveBeenCalled();
});

test('an ask goes to onAsk, and with none is a denial', async () => {
  const host = await hostWith({ onToolCall: () => ({ action: 'ask', reason: 'Sure?' }) });
  const told = async (onAsk) => (await modelCalls(guardTools(host, { t: own(() => 'ran') }, { onAsk }), 't')).told;
  expect((await told(({ reason }) => reason === 'Sure?')).value).toBe('ran');
  expect(await told(() => false)).toEqual(error('did not approve'));
  expect(await told(undefined)).toEqual(error('nobody to ask'));
});

test('rewritten input is validated again, and a transform runs once either way', async () => {
  const judged = [];
  const host = await hostWith({
    onToolInput: ({ call: { input } }) => ({ 2: { input: { n: input.n + 1 } }, 4: { input: { n: 'x' } } })[input.n],
    onToolCall: ({ call }) => void judged.push(call.input.n),
  });
  const inputSchema = z.object({ n: z.number().transform((n) => n * 100) });
  const tools = guardTools(host, { t: own(({ n }) => n, { inputSchema }) });
  expect((await modelCalls(tools, 't', { n: 1 })).part.output).toBe(100);
  expect((await modelCalls(tools, 't', { n: 2 })).part.output).toBe(300);
  expect((await modelCalls(tools, 't', { n: 4 })).told).toEqual(error('Invalid arguments for t'));
  expect(judged).toEqual([100, 300]);
});

test('secrets are masked in an output, which keeps its shape, and in an error', async () => {
  const secret = 'a-long-secret-value';
  const thrown = new Error(`bad ${secret}`);
  const tools = guardTools(await hostWith({ onInit: (ctx) => ctx.mask(secret) }), {
    leak: own(() => ({ key: secret, n: 1 })),
    fail: own(() => Promise.reject(thrown)),
  });
  const [leak, fail] = [await modelCalls(tools, 'leak'), await modelCalls(tools, 'fail')];
  expect([leak.told.value.n, fail.told, fail.part.error.cause]).toEqual([1, error('bad'), thrown]);
  expect(JSON.stringify([leak.told, leak.part.output, fail.told])).not.toContain(secret);
});

test("a hook's text replaces an output, as an error if the tool's own code needs another shape", async () => {
  const execute = () => ({ rows: [1] });
  const tools = guardTools(await hostWith(replaceWith('Redacted.')), {
    plain: own(execute),
    checked: own(execute, { outputSchema: z.object({ rows: z.array(z.number()) }) }),
    mapped: own(execute, { toModelOutput: ({ output }) => ({ type: 'text', value: output.rows.join() }) }),
  });
  expect((await modelCalls(tools, 'plain')).told).toEqual({ type: 'text', value: 'Redacted.' });
  for (const name of ['checked', 'mapped']) expect((await modelCalls(tools, name)).told).toEqual(error('Redacted.'));
});

test('a streaming tool gives only its last value, and one with no execute is refused', async () => {
  const host = await hostWith({});
  const stream = own(async function* () {
    yield* ['first', 'last'];
  });
  expect(await guardTools(host, { stream }).stream.execute({}, {})).toBe('last');
  expect(() => guardTools(host, { remote: own(undefined) })).toThrow(/remote has no execute/);
});

test("aborting the generation fires the tool's abortSignal", async () => {
  const controller = new AbortController();
  let signal;
  const hang = own((_, { abortSignal }) => {
    signal = abortSignal;
    setImmediate(() => controller.abort());
    return new Promise(() => {});
  });
  const tools = guardTools(await hostWith({}), { hang });
  await Promise.allSettled([modelCalls(tools, 'hang', {}, { abortSignal: controller.signal })]);
  expect(signal.aborted).toBe(true);
});
