import { z } from '@tenon/sdk';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startHost } from '../support/host.js';

const node = z.object({
  name: z.string(),
  get children() {
    return z.array(node).optional();
  },
});

const FIELDS = {
  bounded: z.number().int().min(1).max(100),
  trimmed: z.string().trim().toLowerCase().min(2),
  format: z.email().optional(),
  defaulted: z.array(z.string()).default([]),
  caught: z.enum(['a', 'b']).catch('a'),
  coerced: z.coerce.number(),
  union: z.union([z.boolean(), z.object({ name: z.string() }), z.tuple([z.number()])]).nullable(),
  record: z.record(z.string(), z.number()),
  strict: z.strictObject({ name: z.string().optional() }),
  loose: z.looseObject({ name: z.string().optional() }),
  date: z.date(),
  recursive: node,
};

const LIKELY = [undefined, null, 0, 7, '7', 1.5, ' Ab ', 'b', 'a@example.com', '2026-01-31', true, [], ['x'], [1], {}];
const values = fc.oneof(
  fc.constantFrom(...LIKELY, { name: 'n' }, { name: 'n', more: 1 }, JSON.parse('{"__proto__":1,"name":"n"}')),
  fc.jsonValue({ maxDepth: 2 }),
);

test.each(Object.entries(FIELDS))('a tool in steady use validates %s as it did at first', async (_name, field) => {
  const samples = fc.sample(values, { seed: 8, numRuns: 60 });
  const echo = (name) => ({
    name,
    description: 'Echo.',
    inputSchema: z.object({ field }),
    handler: (input) => ({ input, keys: Object.keys(input) }),
  });
  const tools = [echo('steady'), ...samples.map((_, index) => echo(`fresh${index}`))];
  const host = await startHost({ plugins: [{ name: 'echoes', tools }] });
  for (let call = 0; call < 100; call++) await host.callTool('steady', {});

  const answer = async (name, value) =>
    JSON.stringify(await host.callTool(name, { field: value, unknown: 1 })).replaceAll(name, 'TOOL');
  for (const [index, value] of samples.entries()) {
    expect(await answer('steady', value)).toBe(await answer(`fresh${index}`, value));
  }
});

test("a handler's change to a default does not reach the next call", async () => {
  const inputSchema = z.object({ list: z.array(z.number()).default([]) });
  const tool = { name: 'push', description: 'Push.', inputSchema, handler: ({ list }) => list.push(1) };
  const host = await startHost({ plugins: [{ name: 'lists', tools: [tool] }] });
  for (let call = 0; call < 100; call++) expect((await host.callTool('push', {})).content[0].text).toBe('1');
});
