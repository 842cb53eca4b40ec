import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { closeAll, testPlugin } from '@tenon/testing';
import { afterEach, expect, test } from 'vitest';

const folder = new URL('..', import.meta.url);
const memoryPlugin = new URL('node_modules/@tenon/plugin-memory', folder);

afterEach(closeAll);

async function withVault(files) {
  const plugin = await testPlugin(folder, { with: [memoryPlugin] });
  const at = (path) => join(plugin.projectPath, path);
  const write = (more, vault = 'Work') => {
    for (const [path, body] of Object.entries({ '.obsidian/app.json': '{}', ...more })) {
      mkdirSync(dirname(at(`${vault}/${path}`)), { recursive: true });
      writeFileSync(at(`${vault}/${path}`), body);
    }
  };
  write(files);
  const call = (input, options) => plugin.call('import_obsidian_vault', { vault: 'Work', ...input }, options);
  const notes = async () => JSON.parse((await plugin.call('memory_recall', { limit: 50 })).text).notes;
  const ids = async () => (await notes()).map(({ id }) => id.replace('obsidian/', '')).sort();
  return { plugin, at, write, call, notes, ids, run: async (input) => JSON.parse((await call(input)).text) };
}

test('brings in properties, tags and wikilinks, and leaves code and hidden folders alone', async () => {
  const code = '`#no [[No]]`\n\n```c\n#include [[No]]\n```';
  const source = `---\ntags: [plan, "#q1"]\naliases: [Roadmap]\n---\n# Goals\n\nAsk [[ada lovelace|Ada]] about [[Nowhere#Top]] #plan #team/ops #12 ![[map.png|300]]\n${code}\n#last`;
  const { run, notes, ids } = await withVault({
    'Plans/Q1.md': `\ufeff${source.replaceAll('\n', '\r\n')}`,
    'People/Ada Lovelace.md': '',
    'map.png': 'x',
    '.trash/Old.md': 'x',
    '.obsidian/Notes.md': 'x',
  });
  expect((await run()).counts).toMatchObject({ added: 2, failed: 0 });
  expect(await ids()).toEqual(['Work/People/Ada Lovelace', 'Work/Plans/Q1']);
  expect((await notes()).find(({ title }) => title === 'Q1')).toMatchObject({
    tags: ['plan', 'q1', 'team/ops', 'last'],
    text: `aliases: Roadmap\n\n# Goals\n\nAsk [Ada](../People/Ada%20Lovelace.md) about Nowhere > Top #plan #team/ops #12 map.png\n${code}\n#last`,
  });
});

test('a second run makes no duplicate, says what changed, and forgets only when told to', async () => {
  const { run, write, at, ids, plugin } = await withVault({ 'a.md': 'one', 'b.md': 'two', 'c.md': 'three' });
  await run();
  expect(await run()).toEqual({
    counts: { added: 0, updated: 0, removed: 0, missing: 0, kept: 0, failed: 0, unchanged: 3 },
  });

  write({ 'a.md': 'edited', 'd.md': 'new' });
  rmSync(at('Work/b.md'));
  expect(await run()).toMatchObject({
    updated: ['a.md'],
    added: ['d.md'],
    missing: ['b.md'],
    counts: { unchanged: 1 },
  });
  expect(await ids()).toEqual(['Work/a', 'Work/b', 'Work/c', 'Work/d']);

  await plugin.call('memory_forget', { id: 'obsidian/Work/c' });
  expect(await run({ prune: true, force: true })).toMatchObject({ removed: ['b.md'] });
  expect(await ids()).toEqual(['Work/a', 'Work/c', 'Work/d']);
});

test('what was written or edited in memory is kept, until force says otherwise', async () => {
  const { run, write, at, notes, plugin } = await withVault({ 'a.md': 'See [[New]].', 'b.md': 'two', 'c.md': 'three' });
  await run();
  for (const name of ['a', 'b', 'own']) await plugin.call('memory_save', { id: `obsidian/Work/${name}`, text: 'Mine' });
  const mine = async () => (await notes()).filter(({ text }) => text === 'Mine').length;

  // The new note changes the link in a.md.
  write({ 'New.md': 'new', 'c.md': 'changed', 'own.md': 'theirs' });
  rmSync(at('Work/b.md'));
  expect(await run({ prune: true })).toMatchObject({
    added: ['New.md'],
    updated: ['c.md'],
    kept: ['b.md', 'a.md', 'own.md'],
  });
  expect(await mine()).toBe(3);

  expect((await run({ prune: true, force: true })).counts).toMatchObject({ removed: 1, kept: 0 });
  expect(await mine()).toBe(0);
});

test('a bad file costs one note and is reported, and its earlier copy stays', async () => {
  const { run, write, ids } = await withVault({ 'broken.md': 'fine at first' });
  await run();
  write({
    'broken.md': '---\nok: 1\na: b: c\n---\n',
    'good.md': Buffer.from('\ufeffgood', 'utf16le'),
    'latin.md': Buffer.from('café', 'latin1'),
    'long.md': 'x'.repeat(100_001),
  });
  expect((await run({ prune: true })).failed).toEqual([
    { path: 'broken.md', reason: expect.stringContaining('line 3') },
    { path: 'latin.md', reason: expect.stringContaining('UTF-8') },
    { path: 'long.md', reason: expect.stringContaining('over 100000 characters') },
  ]);
  expect(await ids()).toEqual(['Work/broken', 'Work/good']);
});

test('reports progress, stops when cancelled, and goes on from there', async () => {
  const { call, run, ids, plugin } = await withVault({ 'a.md': '1', 'b.md': '2', 'c.md': '3' });
  const controller = new AbortController();
  const steps = [];
  const onProgress = (step) => {
    steps.push(step);
    controller.abort();
  };
  expect((await call({}, { signal: controller.signal, onProgress })).isError).toBe(true);
  expect(steps).toEqual([{ progress: 1, total: 3, message: 'a.md' }]);
  expect(await ids()).toEqual(['Work/a']);
  expect(await run()).toMatchObject({ added: ['b.md', 'c.md'], counts: { unchanged: 1 } });
  expect(plugin.info()).toMatchObject({ category: 'migration' });
});

test('tells a moved vault from another of the same name, and refuses a folder that is none', async () => {
  const { call, run, write, at, ids } = await withVault({ 'a.md': 'one' });
  await run();
  write({ 'a.md': 'other' }, 'elsewhere/Work');
  expect((await call({ vault: 'elsewhere/Work' })).text).toContain('another name');
  await run({ vault: 'elsewhere/Work', name: 'Second' });
  renameSync(at('Work'), at('Moved'));
  expect((await run({ vault: 'Moved', name: 'Work' })).counts).toMatchObject({ added: 0, unchanged: 1 });
  expect(await ids()).toEqual(['Second/a', 'Work/a']);
  expect((await call({ vault: 'elsewhere' })).text).toContain('no .obsidian folder');
});
