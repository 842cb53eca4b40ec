import { ChurnMap } from '@tenon/core/internal';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

test('a ChurnMap holds what a Map would, in the same order, across its renewals', async () => {
  const steps = fc.array(fc.tuple(fc.boolean(), fc.nat(12)), { minLength: 400, maxLength: 600 });
  await fc.assert(
    fc.property(steps, (list) => {
      const [churn, plain] = [new ChurnMap(), new Map()];
      for (const [index, [sets, key]] of list.entries()) {
        if (sets) for (const map of [churn, plain]) map.set(key, index);
        else expect(churn.delete(key)).toBe(plain.delete(key));
      }
      expect(churn.keys().map((key) => [key, churn.get(key)])).toEqual([...plain]);
    }),
    { seed: 8, numRuns: 20 },
  );
});
