import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { homeLayout } from '@tenon/core/internal';
import { expect, test } from 'vitest';
import { startHost } from '../support/host.js';
import { pluginSource, sandbox, toolSource } from '../support/sandbox.js';

async function storeOf(name, home) {
  let store;
  await startHost({ home, plugins: [{ name, hooks: { onInit: (ctx) => (store = ctx.store) } }] });
  return store;
}

test('updates from several processes, and from several calls in each, all count', async () => {
  const box = sandbox();
  const increment = `store.update('n', async (n = 0) => { await new Promise(setImmediate); return n + 1; })`;
  const count = `(_, { store }) => Promise.all(Array.from({ length: 25 }, () => ${increment}))`;
  box.userPlugin('p', pluginSource(`tools: [${toolSource('count', count)}]`));
  const runs = await Promise.all([1, 2, 3, 4].map(() => box.tenon(['call', 'count'])));

  expect(new Set(runs.flatMap((run) => run.json())).size).toBe(100);
  expect(await (await storeOf('p', box.home)).get('n')).toBe(100);
});

test("any text is a key, values outlast the host, and they are one plugin's alone", async () => {
  const { home } = sandbox();
  const keys = ['a', 'A', '', '../x', '__proto__', 'é'.repeat(500)];
  const first = await storeOf('p', home);
  for (const key of keys) await first.update(key, () => ({ key }));
  await first.update('a', () => undefined);

  const [again, other] = [await storeOf('p', home), await storeOf('q', home)];
  const expected = keys.map((key) => (key === 'a' ? undefined : { key }));
  expect(await Promise.all(keys.map((key) => again.get(key)))).toEqual(expected);
  expect(await other.get('A')).toBeUndefined();
});

test('a change that throws keeps the value and frees the key', async () => {
  const store = await storeOf('p');
  await store.update('n', () => 1);
  await expect(store.update('n', () => Promise.reject(new Error('no')))).rejects.toThrow('no');
  expect(await store.update('n', (n) => n + 1)).toBe(2);
});

test.each(['{ "value": ', '{ "version": 2, "value": 1 }'])('a file holding %s is never overwritten', async (text) => {
  const box = sandbox();
  const store = await storeOf('p', box.home);
  await store.update('n', () => 1);
  const dir = homeLayout.pluginStore(box.home, 'p');
  const [name] = readdirSync(dir);
  box.write(dir, { [name]: text });
  await expect(store.update('n', () => 2)).rejects.toThrow(name);
  expect(readFileSync(join(dir, name), 'utf8')).toBe(text);
});
