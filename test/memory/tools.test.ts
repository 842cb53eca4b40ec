import plugin from '@tenon/plugin-memory';
import { defineMemory, definePlugin } from '@tenon/sdk';
import { expect, test } from 'vitest';
import { startHost, textOf } from '../support/host.js';
import { connect } from '../support/mcp-client.js';
import { sandbox } from '../support/sandbox.js';
import { startMemory } from './helpers.js';

// First, since a module stays loaded.
test('SQLite is not loaded until there are notes', async () => {
  const isLoaded = () => process.moduleLoadList.includes('NativeModule sqlite');
  const { ids, write } = await startMemory();
  expect([await ids('deploys'), isLoaded()]).toEqual([[], false]);
  write({ 'a.md': 'Deploys are on Fridays.' });
  expect([await ids('deploys'), isLoaded()]).toEqual([['a'], true]);
});

test('a server, a one-shot command and a person share the bundled memory', async () => {
  const box = sandbox({ bundled: true });
  const [server, path] = await Promise.all([connect(box), box.tenon(['memory', 'path'])]);
  const recall = async (query) => JSON.parse(textOf(await server.call('memory_recall', { query }))).notes;
  expect(await recall()).toEqual([]);

  const saved = await box.tenon(['call', 'memory_save', '{"text":"Deploys are on Fridays.","id":""}']);
  const { id } = saved.json();
  expect(await recall('When do we deploy?')).toMatchObject([{ id, text: 'Deploys are on Fridays.' }]);
  box.write(path.stdout.trim(), { [`${id}.md`]: 'Deploys are on Mondays.', 'bad.md': '---\na: [\n---\nx' });
  expect(await recall('monday')).toMatchObject([{ id }]);

  expect((await server.call('memory_forget', { id })).isError).toBeFalsy();
  expect(textOf(await server.call('memory_forget', { id }))).toContain('No note has the id');
  const checked = await box.tenon(['memory', 'check']);
  expect(checked.code).toBe(1);
  expect(checked.stdout + checked.stderr).toMatch(/1 note\(s\), 1 problem\(s\).*bad\.md/s);
});

test('the tools use whichever memory is active', async () => {
  const seen = [];
  const record = (result) => (input) => seen.push(input) && result;
  const note = { id: 'w1', text: 'From the wiki.' };
  const wiki = defineMemory({
    name: 'wiki',
    description: '',
    recall: record([note]),
    save: record(note),
    forget: record(true),
  });
  const plugins = [plugin, definePlugin({ name: 'wiki', memories: [wiki] })];
  const host = await startHost({ plugins, config: { use: { memory: 'wiki' } } });
  expect(textOf(await host.callTool('memory_save', { text: 'x' }))).toBe('{"id":"w1"}');
  expect(JSON.parse(textOf(await host.callTool('memory_recall')))).toEqual({ notes: [note] });
  await host.callTool('memory_forget', { id: 'w1' });
  expect(seen).toEqual([{ text: 'x' }, { query: '', limit: 5 }, 'w1']);
  expect(host.listTools().filter(({ annotations }) => annotations.readOnlyHint)).toMatchObject([
    { name: 'memory_recall' },
  ]);
});

test('the folder setting takes effect at once, and must be absolute', async () => {
  const { host, box, ids } = await startMemory({ 'here.md': 'walrus' });
  expect(await ids('walrus')).toEqual(['here']);
  await host.settings(plugin.name).set({ folder: box.write('other', { 'there.md': 'walrus' }) });
  expect(await ids('walrus')).toEqual(['there']);
  await expect(host.settings(plugin.name).set({ folder: 'notes' })).rejects.toThrow('absolute');
});
