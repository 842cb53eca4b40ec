import { z } from '@tenon/sdk';
import { expect, it } from 'vitest';
import { startHost, textOf, tool } from '../support/host.js';
import { deferred, echoPlugin, factSwitch, never, nextTurn, observer } from './helpers.js';

it('ends every kind of call in one tool.finished, in order', async () => {
  const seen = observer();
  const tools = [
    tool('ok'),
    tool('error', { handler: () => Promise.reject(new Error('No.')) }),
    tool('invalid_input', { inputSchema: z.object({ word: z.string() }) }),
    tool('unavailable', { requirements: [{ kind: 'runtime', name: 'unset' }] }),
    tool('timeout', { handler: never, timeoutMs: 5 }),
  ];
  const host = await startHost({ plugins: [{ name: 'p', tools }, seen.plugin] });
  const outcomes = [...tools.map(({ name }) => name), 'unknown_tool'];
  for (const name of outcomes) await host.callTool(name);
  await host.close();
  expect(seen.finished()).toMatchObject(
    outcomes.map((outcome) => ({ outcome, call: { name: outcome }, durationMs: expect.any(Number) })),
  );
});

it('reports a call whose input cannot be copied, without the input, and the calls after it', async () => {
  const seen = observer();
  const cyclic = (input) => Object.assign(input, { self: input });
  const tools = [
    tool('nested', { inputSchema: z.object({ o: z.looseObject({}).optional() }) }),
    tool('cyclic', { inputSchema: z.object({}).transform(cyclic) }),
    tool('masks', { handler: (_, ctx) => void ctx.mask('a-secret-to-look-for') }),
  ];
  const host = await startHost({ plugins: [{ name: 'p', tools }, seen.plugin] });
  // As text it is within the limit, and once repaired it is one level past.
  await host.callTool('nested', { o: `${'{"a":'.repeat(129)}1${'}'.repeat(129)}` });
  await host.callTool('masks');
  await host.callTool('cyclic');
  await host.callTool('nested', { o: { a: 1 } });
  await host.close();
  expect(seen.finished().map(({ call, outcome }) => [call.name, outcome, call.input])).toEqual([
    ['nested', 'error', {}],
    ['masks', 'ok', {}],
    ['cyclic', 'error', {}],
    ['nested', 'ok', { o: { a: 1 } }],
  ]);
});

it('loses no event when thousands of calls follow each other without a pause', async () => {
  const seen = observer();
  const host = await startHost({ plugins: [echoPlugin().plugin, seen.plugin] });
  const numbers = Array.from({ length: 2500 }, (_, n) => n);
  for (const n of numbers) await host.callTool('echo', { n });
  await host.close();
  expect(seen.finished().map(({ call }) => call.input.n)).toEqual(numbers);
});

it('does not delay a call for an observer, but waits for it before onShutdown', async () => {
  const gate = deferred();
  const log = [];
  const hooks = {
    onEvent: () => gate.promise.then(nextTurn).then(() => log.push('written')),
    onShutdown: () => log.push('shutdown'),
  };
  const host = await startHost({ plugins: [echoPlugin().plugin, { name: 'audit', hooks }] });
  await host.callTool('echo');
  const closed = host.close();
  await nextTurn();
  expect(log).toEqual([]);
  gate.resolve();
  await closed;
  expect(log).toEqual(['written', 'shutdown']);
});

it('logs an observer that throws or hangs, and gives the next its own copy of the event', async () => {
  const seen = observer();
  const spoil = (event) => {
    event.call.input.n = 'spoilt';
    throw new Error('Disk full.');
  };
  const broken = [
    { name: 'thrower', hooks: { onEvent: spoil } },
    { name: 'hanger', hooks: { onEvent: never } },
  ];
  const host = await startHost({
    plugins: [echoPlugin().plugin, ...broken, seen.plugin],
    config: { hookTimeoutMs: 20 },
  });
  expect(textOf(await host.callTool('echo', { n: 1 }))).toBe('{"n":1}');
  await host.close();
  expect(seen.finished()).toMatchObject([{ call: { input: { n: 1 } } }]);
  expect(host.log.join('\n')).toMatch(/\[thrower\].*Disk full[\s\S]*\[hanger\].*20 ms/);
});

it('comes to rest when an observer answers every event with a call', async () => {
  const { plugin, runs } = echoPlugin();
  const answers = [];
  const onEvent = async (_, ctx) => answers.push(textOf(await ctx.callTool('echo')));
  const host = await startHost({ plugins: [plugin, { name: 'chatty', hooks: { onEvent } }] });
  await host.callTool('echo');
  await expect.poll(() => answers.at(-1)).toContain('depth limit');
  await host.close();
  expect(runs).toHaveLength(8);
});

it('lets an observer call a tool while the last events are flushed', async () => {
  const { plugin, runs } = echoPlugin();
  const onEvent = ({ call }, ctx) => call?.name === 'work' && ctx.callTool('echo', { saw: call.name });
  const host = await startHost({ plugins: [plugin, { name: 'audit', tools: [tool('work')], hooks: { onEvent } }] });
  await host.callTool('work');
  await host.close();
  expect(runs).toEqual([{ saw: 'work' }]);
});

it("holds an observer's events until its onInit has ended", async () => {
  const log = [];
  const hooks = { onInit: () => nextTurn().then(() => log.push('init')), onEvent: ({ type }) => log.push(type) };
  const host = await startHost({ plugins: [echoPlugin().plugin, { name: 'audit', hooks }], startup: 'on-use' });
  await host.callTool('echo');
  await host.close();
  expect(log).toEqual(['init', 'tool.finished']);
});

it('reports a change of state, and the change of tools that follows', async () => {
  const seen = observer();
  const waiting = { name: 'waiting', requirements: [{ kind: 'runtime', name: 'go' }], tools: [tool('later')] };
  const host = await startHost({ plugins: [factSwitch, waiting, seen.plugin] });
  await host.callTool('set', { fact: 'go' });
  await host.close();
  expect(seen.events.filter(({ type }) => type !== 'tool.finished')).toEqual([
    { type: 'plugin.changed', plugin: 'waiting', state: 'active', problems: [] },
    { type: 'tools.changed' },
  ]);
});

it("fires an observer's signal at its deadline", async () => {
  const signal = deferred();
  const onEvent = (_, ctx) => {
    signal.resolve(ctx.signal);
    return never();
  };
  const plugins = [echoPlugin().plugin, { name: 'slow', hooks: { onEvent } }];
  const host = await startHost({ plugins, config: { hookTimeoutMs: 20 } });
  await host.callTool('echo');
  await expect.poll(() => host.log).toHaveLength(1);
  expect((await signal.promise).aborted).toBe(true);
});
