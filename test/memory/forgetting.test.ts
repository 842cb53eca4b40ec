import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { filler, startMemory } from './helpers.js';

test("a forgotten note's words are in no cached index, now or when it is next stored", async () => {
  const { box, memory, recall, write } = await startMemory({ ...filler(120), 'pin.md': 'zq7734x' });
  const cache = join(box.home, 'cache');
  const holdIt = () =>
    readdirSync(cache, { recursive: true })
      .filter((name) => name.endsWith('.bin'))
      .map((name) => readFileSync(join(cache, name)).includes('q7734x'));
  await recall('filler');
  expect(holdIt()).toEqual([true]);

  await memory.forget('pin');
  expect(holdIt()).toEqual([]);
  write(Object.fromEntries(Object.entries(filler(120)).map(([path, text]) => [`more/${path}`, text])));
  await recall('filler');
  expect(holdIt()).toEqual([false]);
});
