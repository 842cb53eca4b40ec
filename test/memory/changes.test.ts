import { readdirSync, readFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import plugin from '@tenon/plugin-memory';
import { expect, test } from 'vitest';
import { sandbox } from '../support/sandbox.js';
import { filler, startMemory } from './helpers.js';

// Past 500 notes, the folder is watched and not scanned.
test.each([0, 520])('the very next recall sees each edit by hand, among %i other notes', async (count) => {
  const { ids, write, folder, box, memory } = await startMemory({ ...filler(count), 'a.md': 'walrus' });
  const at = (path) => join(folder, path);
  for (let warm = 0; warm < 2; warm++) expect(await ids('walrus')).toEqual(['a']);

  const { mtime } = statSync(at('a.md'));
  write({ 'a.md': 'badger' });
  utimesSync(at('a.md'), mtime, mtime);
  expect([await ids('walrus'), await ids('badger')]).toEqual([[], ['a']]);

  renameSync(at('a.md'), at('b.md'));
  expect(await ids('badger')).toEqual(['b']);
  write({ 'new/deep/c.md': 'otter' });
  expect(await ids('otter')).toEqual(['new/deep/c']);
  write({ 'new/deep/c.md': 'heron' });
  expect(await ids('heron')).toEqual(['new/deep/c']);
  renameSync(at('new'), at('moved'));
  expect(await ids('heron')).toEqual(['moved/deep/c']);
  renameSync(at('moved'), join(box.root, 'away'));
  rmSync(at('b.md'));
  await memory.save({ id: 'saved', text: 'A heron, a badger and many other words.' });
  expect(await ids('heron badger', 1)).toEqual(['saved']);
  expect(readdirSync(folder).filter((name) => name.startsWith('.'))).toEqual([]);

  renameSync(folder, join(box.root, 'old'));
  write({ 'd.md': 'heron' });
  expect(await ids('')).toEqual(['d']);
  rmSync(folder, { recursive: true });
  expect(await ids('')).toEqual([]);
});

test('a host goes on from a cached index when the cache is deleted, and leaves no copy of it', async () => {
  const first = await startMemory({ 'a.md': 'walrus', ...filler(150) });
  await first.ids('walrus');
  await first.host.close();
  const cache = join(first.box.home, 'cache/plugins');
  const indexes = () => readdirSync(cache, { recursive: true }).filter((path) => path.endsWith('.bin'));

  const second = await startMemory({}, first.box);
  await second.ids('walrus');
  await second.host.close();
  expect(indexes()).toHaveLength(1);

  const third = await startMemory({}, first.box);
  await third.ids('walrus');
  rmSync(cache, { recursive: true });
  third.write({ 'b.md': 'walrus', ...filler(150, () => 'changed') });
  expect((await third.ids('walrus')).sort()).toEqual(['a', 'b']);
  expect(third.host.log).toEqual([]);
});

test('a new host reads only the notes that changed, and does without a damaged cache', async () => {
  // A broken note is reported when it is indexed, which shows whether it was.
  const first = await startMemory({ 'broken.md': '---\na: b: c\n---\nwalrus', ...filler(150) });
  const { box, folder } = first;
  const hasRead = ({ host }) => host.log.some((line) => line.includes('broken.md'));
  await expect.poll(() => Date.now() - statSync(join(folder, 'broken.md')).ctimeMs).toBeGreaterThan(50);
  expect(await first.ids('walrus')).toEqual(['broken']);
  expect(hasRead(first)).toBe(true);
  await first.host.close();

  rmSync(join(folder, 'filler/2.md'));
  const second = await startMemory({ 'filler/1.md': 'badger' }, box);
  expect((await second.ids('walrus badger n3')).sort()).toEqual(['broken', 'filler/1', 'filler/3']);
  expect(await second.ids('n1 n2')).toEqual([]);
  expect(hasRead(second)).toBe(false);
  await second.host.close();

  const [cached] = readdirSync(box.home, { recursive: true }).filter((path) => path.endsWith('.bin'));
  const bytes = readFileSync(join(box.home, cached));
  bytes[bytes.indexOf('walru')] ^= 1;
  writeFileSync(join(box.home, cached), bytes);
  const third = await startMemory({}, box);
  expect(await third.ids('walrus')).toEqual(['broken']);
});

test('runs that each end before the first index is whole get there between them', async () => {
  const box = sandbox();
  const [folder, cache] = [join(box.root, 'notes'), join(box.root, 'cache')];
  box.write(folder, filler(300));
  async function runOfOneBatch() {
    const controller = new AbortController();
    const { signal } = controller;
    const check = signal.throwIfAborted.bind(signal);
    signal.throwIfAborted = () => {
      check();
      controller.abort();
    };
    const ctx = { signal, paths: { cache }, logger: console, settings: { read: () => ({ folder }) } };
    const found = await plugin.memories[0].recall({ query: 'n299', limit: 5 }, ctx).catch(() => undefined);
    await plugin.hooks.onShutdown(ctx);
    return found?.map(({ id }) => id);
  }
  expect(await runOfOneBatch()).toBeUndefined();
  await expect.poll(runOfOneBatch, { timeout: 20_000 }).toEqual(['filler/299']);
});

test('after a note is forgotten, only a recall caches the index again, and without its words', async () => {
  const { ids, memory, box, host } = await startMemory({ ...filler(120), 'a.md': 'qwalruszk', 'b.md': 'zotterqk' });
  const cached = () =>
    readdirSync(box.home, { recursive: true })
      .filter((path) => path.endsWith('index-1.bin') && !path.includes('work-'))
      .map((path) => readFileSync(join(box.home, path), 'latin1'));
  await ids('qwalruszk');
  expect(cached()).toEqual([expect.stringContaining('walruszk')]);
  await memory.forget('a');
  await ids('zotterqk');
  expect(cached().map((bytes) => [bytes.includes('walruszk'), bytes.includes('otterqk')])).toEqual([[false, true]]);
  await memory.forget('b');
  await host.close();
  expect(cached()).toEqual([]);
});
