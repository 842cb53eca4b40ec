import { defineMemory, definePlugin, defineProvider, defineSettings, z } from '@tenon/sdk';
import { expect, test } from 'vitest';
import { startHost, textOf, tool } from '../support/host.js';
import { pluginSource, sandbox } from '../support/sandbox.js';

const KEY = 'sk-a key-0123456789';
const memory = (name, more = {}) =>
  defineMemory({
    name,
    description: 'A memory.',
    recall: () => [{ id: name, text: name }],
    save: (note) => ({ id: 'saved', ...note }),
    forget: () => true,
    ...more,
  });
const memorySource = (name) =>
  pluginSource(
    `memories: [{ name: '${name}', description: '', recall: () => [], save: (note) => note, forget: () => true }]`,
  );
const keyed = (stream) =>
  definePlugin({
    name: 'models',
    settings: defineSettings({ credentials: { key: z.string().optional() } }),
    providers: [
      defineProvider({ name: 'acme', description: '', auth: { credential: 'key', env: 'ACME_KEY' }, stream }),
    ],
  });
const collect = async (events) => {
  const all = [];
  for await (const event of events) all.push(event);
  return all;
};
const FINISH = { type: 'finish', reason: 'stop' };

test('an installed block displaces neither the default nor a selection', async () => {
  const box = sandbox();
  box.userPlugin('b', memorySource('second'));
  const host = await startHost({ home: box.home });
  expect((await host.activate('memory')).name).toBe('second');

  box.userPlugin('a', memorySource('first'));
  await host.reload();
  await expect(host.activate('memory')).rejects.toThrow('several are ready: first, second');
  await host.use('memory', 'second');
  expect(box.readJson(box.home, 'config.json').use).toEqual({ memory: 'second' });

  const shipped = definePlugin({ name: 'shipped', memories: [memory('own')] });
  const other = await startHost({ home: box.home, plugins: [shipped] });
  expect((await other.activate('memory')).name).toBe('second');
  await other.use('memory', undefined);
  expect((await other.activate('memory')).name).toBe('own');
});

test('a selection that no plugin has is reported, and nothing stands in for it', async () => {
  const recall = tool('recall', { handler: (_, ctx) => ctx.active('memory').recall({ query: '', limit: 1 }) });
  const plugins = [definePlugin({ name: 'p', memories: [memory('own')], tools: [recall] })];
  const host = await startHost({ plugins, config: { use: { memory: 'gone' } } });
  expect(textOf(await host.callTool('recall'))).toContain('"gone" is selected');
  expect(host.problems()).toMatchObject([{ code: 'missing', blocksCalls: false }]);
});

test('a block whose requirement is unmet is refused with the hint, and cannot be selected', async () => {
  const requirements = [{ kind: 'runtime', name: 'db', hint: 'Start the database.' }];
  const host = await startHost({ plugins: [definePlugin({ name: 'p', memories: [memory('db', { requirements })] })] });
  await expect(host.use('memory', 'db')).rejects.toMatchObject({ hint: 'Start the database.' });
  host.setFact('db');
  const active = await host.activate('memory');
  host.clearFact('db');
  await expect(active.forget('x')).rejects.toMatchObject({ hint: 'Start the database.' });
});

test("a provider's fact holds with a stored key, or its variable", async () => {
  const env = {};
  const needy = tool('needy', { requirements: [{ kind: 'runtime', name: 'auth:provider:acme' }] });
  const host = await startHost({ env, plugins: [keyed(() => {}), definePlugin({ name: 'p', tools: [needy] })] });
  expect(textOf(await host.callTool('needy'))).toContain('tenon login acme');
  env.ACME_KEY = KEY;
  expect(textOf(await host.callTool('needy', { echo: KEY }))).toBe('{"echo":"[masked]"}');
  env.ACME_KEY = '';
  expect((await host.callTool('needy')).isError).toBe(true);
  await host.settings('models').set({ key: KEY });
  expect(host.listBlocks('provider')).toMatchObject([{ selected: true, problems: [] }]);
});

test('a secret is masked in a stream wherever the pieces are cut', async () => {
  const said = `sk-${KEY}${KEY} and sk-a`;
  let size = 0;
  const plugin = keyed(async function* () {
    for (let at = 0; at < said.length; at += size) yield { type: 'text', text: said.slice(at, at + size) };
    yield FINISH;
  });
  const provider = await (await startHost({ env: { ACME_KEY: KEY }, plugins: [plugin] })).activate('provider');
  for (size = 1; size <= said.length; size++) {
    const events = await collect(provider.stream({ messages: [] }));
    expect(events.map(({ text = '' }) => text).join('')).toBe('sk-[masked][masked] and sk-a');
  }
});

test('a stream with no finish is an error, and an abort ends one that ignores its signal', async () => {
  let signal;
  const plugin = keyed(async function* ({ system }, ctx) {
    signal = ctx.signal;
    if (system === 'hang') await new Promise(() => {});
    yield { type: 'text', text: 'Half' };
  });
  const host = await startHost({ env: { ACME_KEY: KEY }, plugins: [plugin] });
  const controller = new AbortController();
  const provider = await host.activate('provider', { signal: controller.signal });
  await expect(collect(provider.stream({ messages: [] }))).rejects.toThrow('cut off');

  const hanging = collect(provider.stream({ system: 'hang', messages: [] }));
  await expect.poll(() => signal.aborted).toBe(false);
  controller.abort();
  await expect(hanging).rejects.toMatchObject({ name: 'AbortError' });
  expect(signal.aborted).toBe(true);
});

test('a block gets no secret to store, and what it gives back is checked', async () => {
  const saved = [];
  const own = memory('own', { save: (note) => saved.push(note) });
  const plugins = [keyed(() => {}), definePlugin({ name: 'p', memories: [own] })];
  const active = await (await startHost({ env: { ACME_KEY: KEY }, plugins })).activate('memory');
  await expect(active.save({ text: KEY })).rejects.toMatchObject({ code: 'block_failed' });
  expect(saved).toEqual([{ text: '[masked]' }]);
});

test('a bad block costs only itself, and a block that uses itself is stopped', async () => {
  const loop = memory('loop', { forget: (id, ctx) => ctx.active('memory').forget(id) });
  const memories = [memory('bad', { recal: () => [] }), loop];
  const host = await startHost({ plugins: [definePlugin({ name: 'p', memories })] });
  expect(host.plugins()[0].problems).toMatchObject([{ code: 'block_invalid', message: /Did you mean "recall"/ }]);
  await expect((await host.activate('memory')).forget('x')).rejects.toThrow('nested over 8 deep');
});

test('a guard that is down stops the kinds of text that it would have judged', async () => {
  const requirements = [{ kind: 'env', name: 'UNSET' }];
  const plugins = [definePlugin({ name: 'filter', requirements, hooks: { onResponse() {} } })];
  const host = await startHost({ env: {}, plugins });
  expect(host.reviewsResponses()).toBe(true);
  expect((await host.judgeResponse('Hello')).reason).toContain('responses are denied');
  expect(await host.judgeGatewayMessage('Hi', { channel: 'c', sender: 's' })).toEqual({ message: 'Hi' });
});

test("a provider's variable is masked even while a stored key stands before it", async () => {
  const config = { plugins: { models: { settings: { key: 'sk-the-stored-one' } } } };
  const host = await startHost({ env: { ACME_KEY: KEY }, plugins: [keyed(() => {})], config });
  expect(host.mask(`${KEY} sk-the-stored-one`)).toBe('[masked] [masked]');
});

test('a plugin that comes later, with a block of the same name, does not get the selection', async () => {
  const box = sandbox();
  box.userPlugin('zeta', memorySource('db'));
  const host = await startHost({ home: box.home });
  const inUse = () => host.activate('memory').then(({ plugin }) => plugin);
  await host.use('memory', 'db');
  box.userPlugin('alpha', memorySource('db'));
  await host.reload();
  expect(await inUse()).toBe('zeta');
  expect(host.plugins()[0]).toMatchObject({ id: 'alpha', problems: [{ code: 'block_shadowed' }] });

  box.userPlugin('zeta', 'throw new Error("Broken");');
  const next = await startHost({ home: box.home });
  await expect(next.activate('memory')).rejects.toThrow('"db" is selected');
  await next.use('memory', undefined);
  expect((await next.activate('memory')).plugin).toBe('alpha');
});

test('useFrom cannot give away the name of a block that came with the program', async () => {
  const box = sandbox();
  box.userPlugin('other', memorySource('db'));
  box.userConfig({ use: { memory: 'db' }, useFrom: { memory: 'other' } });
  const host = await startHost({ home: box.home, plugins: [definePlugin({ name: 'own', memories: [memory('db')] })] });
  expect((await host.activate('memory')).plugin).toBe('own');
});
