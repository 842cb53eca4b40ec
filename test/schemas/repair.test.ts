import { createHost } from '@tenon/core';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tool } from '../support/host.js';
import { toolWith, ZODS } from './libraries.js';

describe.each(ZODS)('with %s', (_, z) => {
  test('slips are repaired where the schema leaves one reading', async () => {
    const { seen } = await toolWith(
      z
        .object({
          n: z.number(),
          ok: z.boolean(),
          o: z.object({ a: z.number() }),
          list: z.array(z.number().int()),
          limit: z.number(),
          level: z.union([z.literal(1), z.literal(2)]),
          code: z.string(),
          either: z.union([z.string(), z.number()]),
          cleared: z.number().nullable(),
        })
        .partial(),
    );
    expect(await seen({ n: '3', ok: 'false', o: '{"a":1}', limit: null })).toStrictEqual({
      n: 3,
      ok: false,
      o: { a: 1 },
    });
    expect(await seen({ o: '{"a":"-1.5"}', list: '["1",2]', level: '2' })).toEqual({
      o: { a: -1.5 },
      list: [1, 2],
      level: 2,
    });
    for (const none of [undefined, null]) expect(await seen(none)).toEqual({});

    const meant = { code: '007', either: '3', cleared: null };
    expect(await seen(meant)).toEqual(meant);
    for (const n of ['', ' ', '0x10', '007', '1,5', '9007199254740993', true])
      expect(await seen({ n })).toContain('n: ');
    for (const ok of ['yes', '0', 1]) expect(await seen({ ok })).toContain('ok: ');
  });

  test('in a union, a field is repaired by the branch that the input is in', async () => {
    const { seen } = await toolWith(
      z.union([
        z.object({ op: z.literal('count'), value: z.number() }),
        z.object({ op: z.literal('name'), value: z.string() }),
        z.object({ ok: z.boolean() }),
      ]),
    );
    expect(await seen({ op: 'count', value: '3' })).toEqual({ op: 'count', value: 3 });
    expect(await seen({ op: 'name', value: '3' })).toEqual({ op: 'name', value: '3' });
    expect(await seen({ ok: 'true' })).toEqual({ ok: true });
  });

  test('an input that was already valid is never changed', async () => {
    const text = fc.constantFrom('3', '007', 'true', 'null', '{"a":1}', '[1]', '2024-01-02', '');
    const keys = fc.constantFrom('a', 'b');
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 2 },
        text,
        text,
        fc.constantFrom(1, true, null),
        fc.array(tie('value'), { maxLength: 2 }),
        fc.dictionary(keys, tie('value'), { noNullPrototype: true }),
      ),
    }));
    // Schemas are drawn as source text, so that a counterexample can be read.
    const { object } = fc.letrec((tie) => {
      const form = (template) =>
        fc.tuple(tie('any'), tie('any')).map(([a, b]) => template.replace(/[AB]\b/g, (x) => (x === 'A' ? a : b)));
      const leaves = ['string()', 'number()', 'boolean()', 'null()', 'unknown()', 'date()', 'bigint()', 'literal("3")'];
      const objects = ['z.object({ a: A })', 'z.object({ a: A, b: B.optional() })', 'z.record(z.string(), A)'];
      const others = ['A.optional()', 'A.nullable()', 'z.array(A)', 'z.tuple([A, B])', 'z.union([A, B])'];
      const plainObject = fc.oneof(...[...objects, 'z.object({ b: A.optional() }).passthrough()'].map(form));
      return {
        object: fc.oneof(
          plainObject,
          fc.tuple(plainObject, plainObject).map(([a, b]) => `z.union([${a}, ${b}])`),
        ),
        any: fc.oneof(
          { maxDepth: 2, depthSize: 'small' },
          fc.constantFrom(...leaves, 'enum(["true", "null"])').map((leaf) => `z.${leaf}`),
          fc.oneof(...others.map(form)),
          tie('object'),
        ),
      };
    });
    const inputs = await fc.sample(fc.dictionary(keys, value, { noNullPrototype: true }), { seed: 1, numRuns: 150 });

    let checked = 0;
    const property = fc.property(object, async (source) => {
      const inputSchema = new Function('z', `return ${source}`)(z);
      const host = await createHost({ plugins: [{ name: 'p', tools: [tool('t', { inputSchema })] }] });
      for (const input of inputs) {
        const parsed = inputSchema.safeParse(input);
        if (!parsed.success) continue;
        checked++;
        expect((await host.runTool('t', input)).call.input, JSON.stringify(input)).toEqual(parsed.data);
      }
      await host.close();
    });
    await fc.assert(property, { seed: 2, numRuns: 100 });
    expect(checked).toBeGreaterThan(1000);
  });
});
