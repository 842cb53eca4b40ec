import { setImmediate } from 'node:timers/promises';
import { defineMemory } from '@tenon/sdk';
import { expect, it, onTestFinished, vi } from 'vitest';
import { startHost, textOf, tool } from '../support/host.js';

// Several times what fits on the stack.
const CHAIN = 4000;

it('lets a handler recurse through the host itself', async () => {
  const handler = async ({ left }) => (left ? textOf(await host.callTool('down', { left: left - 1 })) : 'bottom');
  const host = await startHost({ plugins: [{ name: 'p', tools: [tool('down', { handler })] }] });
  await host.callTool('down', { left: 0 });
  expect(textOf(await host.callTool('down', { left: CHAIN }))).toBe('bottom');
});

it.each([
  ['ok', {}],
  ['invalid_input', 'no object'],
])('lets a listener start each next call of a queue, when they end as %s', async (outcome, input) => {
  const host = await startHost({ plugins: [{ name: 'p', tools: [tool('job')] }] });
  await host.callTool('job');
  const calls = [];
  let left = CHAIN;
  host.onEvent(() => left-- > 0 && calls.push(host.runTool('job', input)));
  await host.callTool('job');
  await vi.waitFor(() => expect(calls).toHaveLength(CHAIN));
  expect(new Set((await Promise.all(calls)).map((call) => call.outcome))).toEqual(new Set([outcome]));
});

it('closes under a listener that answers every call with another, and ends each of them', async () => {
  const host = await startHost({
    plugins: [{ name: 'p', tools: [tool('job', { handler: () => setImmediate('done') })] }],
  });
  const calls = [];
  host.onEvent(({ call }) => call && calls.push(host.runTool('job')));
  await host.callTool('job');
  await host.close();
  expect((await Promise.all(calls)).at(-1).outcome).toBe('cancelled');
  expect(host.log).toEqual([]);
});

it('tells every listener of a call before the call that another listener answers it with', async () => {
  const tools = [tool('first', { handler: async () => 'done' }), tool('second')];
  const host = await startHost({ plugins: [{ name: 'p', tools }] });
  await host.callTool('second');
  const heard = [];
  host.onEvent(({ call }) => call.name === 'first' && host.callTool('second'));
  host.onEvent(({ call }) => heard.push(call.name));
  await host.callTool('first');
  await expect.poll(() => heard).toEqual(['first', 'second']);
});

it('ends the call of a handler that closes the host', async () => {
  const handler = ({ closes }) => (closes ? host.close() : 'open');
  const host = await startHost({ plugins: [{ name: 'p', tools: [tool('quit', { handler })] }] });
  await host.callTool('quit');
  expect(await host.runTool('quit', { closes: true })).toMatchObject({ outcome: 'cancelled' });
});

it.each([
  ['calls', (ctx) => ctx.callTool('slow')],
  ['recalls', (ctx) => ctx.active('memory').recall({ query: 'x', limit: 1 })],
])('lets a handler make many %s at once, with no warning of a leak', async (_kind, use) => {
  const warnings = [];
  const note = ({ name }) => warnings.push(name);
  process.on('warning', note);
  onTestFinished(() => void process.off('warning', note));
  const fanOut = (_input, ctx) => Promise.all(Array.from({ length: 30 }, () => use(ctx)));
  const tools = [tool('fan', { handler: fanOut }), tool('slow', { handler: () => setImmediate('done') })];
  const methods = { recall: () => setImmediate([]), save: (note) => ({ id: 'n', ...note }), forget: () => true };
  const memories = [defineMemory({ name: 'notes', description: 'A memory.', ...methods })];
  const host = await startHost({ plugins: [{ name: 'p', tools, memories }] });
  expect((await host.runTool('fan')).outcome).toBe('ok');
  expect(warnings).toEqual([]);
});
