// Each way in which the AI SDK runs a tool, beside a plain call from generateText.
import { guardTools } from '@tenon/ai-sdk';
import { experimental_toolCaller, generateText, streamText, toolSearch } from 'ai';
import { convertArrayToReadableStream, MockLanguageModelV4 } from 'ai/test';
import { expect, test, vi } from 'vitest';
import { startHost } from '../support/host.js';
import { ending, modelCalls, own } from './helpers.js';

const DENIED = { type: 'error-text', value: 'Denied by guard: No.' };

/** `guard` puts tools under a guard that denies any input with `bad`, and `judged` names the calls that it saw. */
async function startGuard() {
  const judged = [];
  const onToolCall = ({ call }) => {
    judged.push(call.name);
    return call.input.bad ? { action: 'deny', reason: 'No.' } : undefined;
  };
  const host = await startHost({ plugins: [{ name: 'guard', hooks: { onToolCall } }] });
  return { judged, guard: (tools) => guardTools(host, tools), execute: vi.fn(() => 'ran') };
}

test('a tool whose execute the provider or the AI SDK would pass over is refused', async () => {
  const { guard, execute } = await startGuard();
  const provided = (more) => own(execute, { type: 'provider', id: 'vendor.tool', args: {}, ...more });
  const wait = provided({ [Symbol.for('vercel.ai.tool.asyncToolExecution')]: {} });
  expect(() => guard({ search: toolSearch() })).toThrow('search is run by the AI SDK itself');
  expect(() => guard({ wait })).toThrow('wait is run by the AI SDK itself');
  expect(() => guard({ web: provided({ isProviderExecuted: true }) })).toThrow('web is run by the provider');
  const shell = provided({ isProviderExecuted: false });
  expect((await modelCalls(guard({ shell }), 'shell', { bad: true })).told).toEqual(DENIED);
  expect(execute).not.toHaveBeenCalled();
});

test('a tool that a search finds is still guarded', async () => {
  const { guard, execute } = await startGuard();
  const tools = { search: toolSearch(), ...guard({ erase: own(execute, { deferLoading: true }) }) };
  const { responseMessages } = await modelCalls(tools, 'search', { query: 'erase' });
  const prompt = [{ role: 'user', content: 'Go.' }, ...responseMessages, { role: 'user', content: 'Go on.' }];
  expect((await modelCalls(tools, 'erase', { bad: true }, { prompt })).told).toEqual(DENIED);
  expect(execute).not.toHaveBeenCalled();
});

test.each([
  ['the helper', experimental_toolCaller],
  ['a plain property', (unbound, experimental_toolCaller) => ({ ...unbound, experimental_toolCaller })],
])('a tool that calls others, made with %s, is guarded once bound, and so are they', async (_, asCaller) => {
  const { guard, judged, execute } = await startGuard();
  const bind = ({ inner }) => own((input, options) => inner.execute(input.inner, options));
  const tools = guard({ outer: asCaller(own(vi.fn()), { type: 'local', bind }), inner: own(execute) });
  const told = async (input) =>
    (await modelCalls(tools, 'outer', input, { experimental_toolCallers: { inner: ['outer'] } })).told;
  expect(await told({ bad: true, inner: {} })).toEqual(DENIED);
  expect((await told({ inner: { bad: true } })).value).toContain(DENIED.value);
  expect(execute).not.toHaveBeenCalled();
  expect((await told({ inner: {} })).value).toBe('ran');
  expect(judged).toEqual(['outer', 'outer', 'inner', 'outer', 'inner']);
});

test.each([
  ['a copy', (input) => ({ ...input, bad: true })],
  ['the input itself', (input) => Object.assign(input, { bad: true })],
])('guards judge what a refinement makes of %s', async (_, t) => {
  const { guard, execute } = await startGuard();
  const { told } = await modelCalls(guard({ t: own(execute) }), 't', {}, { experimental_refineToolInput: { t } });
  expect(told).toEqual(DENIED);
  expect(execute).not.toHaveBeenCalled();
});

test("the AI SDK's approval does not overrule a guard", async () => {
  const { guard, judged, execute } = await startGuard();
  const options = { tools: guard({ t: own(execute) }), toolApproval: { t: 'user-approval' } };
  const { part, responseMessages } = await modelCalls(options.tools, 't', { bad: true }, options);
  expect(judged).toEqual([]);
  const approval = { type: 'tool-approval-response', approvalId: part.approvalId, approved: true };
  const messages = [{ role: 'user', content: 'Go.' }, ...responseMessages, { role: 'tool', content: [approval] }];
  const model = new MockLanguageModelV4({ doGenerate: { content: [], warnings: [], ...ending('stop') } });
  await generateText({ model, messages, ...options });
  expect(model.doGenerateCalls[0].prompt.at(-1).content[0].output).toEqual(DENIED);
  expect(execute).not.toHaveBeenCalled();
});

test('a streamed call is guarded', async () => {
  const { guard, execute } = await startGuard();
  const stream = convertArrayToReadableStream([
    { type: 'tool-call', toolCallId: 'call-1', toolName: 't', input: '{"bad":true}' },
    { type: 'finish', ...ending('tool-calls') },
  ]);
  const model = new MockLanguageModelV4({ doStream: { stream } });
  const content = await streamText({ model, prompt: 'Go.', tools: guard({ t: own(execute) }) }).content;
  expect(content.at(-1)).toMatchObject({ type: 'tool-error', error: { outcome: 'denied' } });
  expect(execute).not.toHaveBeenCalled();
});
