import { z } from '@tenon/sdk';
import * as fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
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
  intersection: z.intersection(z.any(), z.string().optional()),
  includes: z.union([z.string().includes('b', { position: 1 }), z.string().toUpperCase()]),
};

const LIKELY = [undefined, null, 0, 7, '7', 1.5, ' Ab ', 'b', 'a@example.com', '2026-01-31', true, [], ['x'], [1], {}];
const values = fc.oneof(
  fc.constantFrom(...LIKELY, { name: 'n' }, { name: 'n', more: 1 }, JSON.parse('{"__proto__":1,"name":"n"}')),
  fc.jsonValue({ maxDepth: 2 }),
);

test.each(Object.entries(FIELDS))('a tool in steady use validates %s as it did at first', async (_name, field) => {
  const samples = [undefined, '\nb', ...(await fc.sample(values, { seed: 8, numRuns: 60 }))];
  const echo = (name) => ({
    name,
    description: 'Echo.',
    inputSchema: z.object({ field }),
    handler: (input) => ({ input, keys: Object.keys(input) }),
  });
  const tools = [echo('steady'), ...samples.map((_, index) => echo(`fresh${index}`))];
  const host = await startHost({ plugins: [{ name: 'echoes', tools }] });
  expect(host.toolNames()).toContain('steady');
  for (let call = 0; call < 100; call++) await host.callTool('steady', {});

  const answer = async (name, value) =>
    JSON.stringify(await host.callTool(name, { ...(value !== undefined && { field: value }), unknown: 1 })).replaceAll(
      name,
      'TOOL',
    );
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

/** Whether steady use makes code for a schema with this field, beyond what zod's parser makes in its first uses. */
async function isCompiled(field) {
  const tool = { name: 'take', description: 'Take.', inputSchema: z.object({ field }), handler: () => 'taken' };
  const host = await startHost({ plugins: [{ name: 'takes', tools: [tool] }] });
  for (let call = 0; call < 5; call++) await host.callTool('take', {});
  const construct = vi.fn(Reflect.construct);
  vi.stubGlobal('Function', new Proxy(Function, { construct }));
  for (let call = 0; call < 100; call++) await host.callTool('take', {});
  vi.unstubAllGlobals();
  return construct.mock.calls.length > 0;
}

test('a usual schema is compiled, unless zod is set to make no code', async () => {
  const usual = () =>
    z.object({ list: z.array(z.enum(['a'])).optional(), limit: z.int().min(1).default(5), to: z.email() });
  expect(await isCompiled(usual())).toBe(true);
  z.config({ jitless: true });
  onTestFinished(() => void z.config({ jitless: false }));
  expect(await isCompiled(usual())).toBe(false);
});

test.each([
  ['endsWith, which would take minutes to refuse a long text', z.array(z.string().endsWith('.md'))],
  ['a custom format, whose test would run twice', z.stringFormat('word', /\w/g)],
  ['a check of a property', z.string().check(z.property('length', z.number()))],
])('a schema is not compiled if it has %s', async (_why, field) => {
  expect(await isCompiled(field)).toBe(false);
});
