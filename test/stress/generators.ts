import * as fc from 'fast-check';
import { report, SEED, sized } from './size.js';

const RUNS = sized(60, 20_000);
// Enough to meet each outcome.
const FEWEST_RUNS = 30;

/** Checks a property. `weight` scales the number of cases, for one that is costly or cheap. */
export async function fuzz(title, arbitrary, check, weight = 1) {
  const numRuns = Math.max(FEWEST_RUNS, RUNS * weight);
  const outcomes = {};
  const property = fc.property(arbitrary, async (value) => {
    const outcome = await check(value);
    outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
  });
  await fc.assert(property, { seed: SEED, numRuns, timeout: 30_000, includeErrorInReport: true });
  report(`fuzz, ${title}`, { cases: numRuns, ...outcomes });
  return Object.keys(outcomes).sort();
}

const NAMES = ['__proto__', 'constructor', 'toString', 'valueOf', 'length', 'then', 'toJSON', '0'];
export const awkwardText = fc.oneof(
  fc.constantFrom(
    ...NAMES,
    '',
    ' ',
    '\0',
    'a\0b',
    '..',
    '../..',
    '/',
    '*',
    '**',
    '[',
    '{a,',
    '\\',
    '%',
    '\ud800',
    'a'.repeat(5000),
  ),
  fc.string({ unit: 'binary', maxLength: 8 }),
  fc.string(),
);

/** Any JSON value, with the keys and texts that trip JavaScript up. */
export const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, false, 0, -1, 1.5, 1e308, 2 ** 53),
    awkwardText,
    fc.array(tie('json'), { maxLength: 3 }),
    fc
      .array(fc.tuple(fc.oneof(fc.constantFrom(...NAMES), awkwardText), tie('json')), { maxLength: 3 })
      .map(Object.fromEntries),
  ),
}));

const pathsIn = (value) =>
  typeof value === 'object' && value !== null
    ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])])
    : [];

/** A sound value with a few of its parts replaced or removed. */
export function damaged(sound) {
  const change = fc.tuple(fc.constantFrom(...pathsIn(sound)), fc.oneof(json, awkwardText, fc.constant(undefined)));
  return fc.array(change, { minLength: 1, maxLength: 2 }).map((changes) => {
    const copy = structuredClone(sound);
    for (const [path, value] of changes.toSorted(([a], [b]) => b.length - a.length)) {
      path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = value;
    }
    return JSON.parse(JSON.stringify(copy));
  });
}

/** A sound file with a few runs of bytes cut out, put in or replaced. */
export function corrupted(sound) {
  const bytes = Buffer.from(sound);
  const added = fc.oneof(
    fc.uint8Array({ maxLength: 4 }),
    fc
      .constantFrom(...'\n\r"{}[]:,&*!|>#-.\0\ufeff', '---\n', '&a [*a]', '<<: ', '? ')
      .map((text) => Buffer.from(text)),
  );
  const splice = fc.tuple(fc.noBias(fc.nat(bytes.length)), fc.constantFrom(0, 0, 1, 5, 1e6), added);
  return fc
    .array(splice, { minLength: 1, maxLength: 3 })
    .map((splices) =>
      splices.reduce(
        (all, [at, cut, more]) => Buffer.concat([all.subarray(0, at), more, all.subarray(at + cut)]),
        bytes,
      ),
    );
}
