import * as fc from 'fast-check';

/** `npm run test:stress` sets it. */
export const IS_FULL = process.env.TENON_STRESS === 'full';
export const SEED = Number(process.env.TENON_STRESS_SEED ?? 1);

/** A suite's size: in `npm test`, and in full. */
export const sized = (quick, full) => (IS_FULL ? full : quick);

/** Gives seeded numbers from 0 up to 1. */
export async function seededRandom(seed = SEED) {
  const numbers = fc.noShrink(
    fc.noBias(fc.iterator(fc.noBias(fc.nat(2 ** 30 - 1)), { minLength: Infinity, noHistory: true })),
  );
  const [stream] = await fc.sample(numbers, { seed, numRuns: 1 });
  return () => stream.next().value / 2 ** 30;
}

/** Prints a full run's figures. */
export function report(title, figures) {
  if (IS_FULL) process.stdout.write(`${title}: ${JSON.stringify(figures)}\n`);
}
