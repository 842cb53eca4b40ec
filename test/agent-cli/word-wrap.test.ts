import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { WordWrap } from '../../packages/cli/src/terminal/word-wrap.js';

function wrapped(pieces, columns) {
  const wrap = new WordWrap(() => columns);
  return pieces.map((piece) => wrap.push(piece)).join('') + wrap.end();
}

test('however the text is cut into pieces, its words stay whole and its lines fit', async () => {
  const words = fc.array(fc.stringMatching(/^[a-zé.]{1,12}\n?$/), { minLength: 1, maxLength: 40 });
  const property = fc.property(
    words,
    fc.integer({ min: 13, max: 40 }),
    fc.integer({ min: 1, max: 9 }),
    (list, columns, size) => {
      const text = list.join(' ');
      const shown = wrapped(text.match(new RegExp(`.{1,${size}}`, 'gs')), columns);
      expect(shown).toBe(wrapped([text], columns));
      expect(shown.split(/\s+/)).toEqual(text.split(/\s+/));
      expect(Math.max(...shown.split('\n').map((line) => line.length))).toBeLessThanOrEqual(columns);
    },
  );
  await fc.assert(property, { seed: 1 });
});

test('fenced code keeps its lines, and wide characters take two columns', () => {
  const code = '```sh\n  echo one two three four\n```\n';
  expect(wrapped([`${code}one two three`], 10)).toBe(`${code}one two\nthree`);
  expect(wrapped([...'宽宽宽宽宽宽'], 9)).toBe('宽宽宽宽\n宽宽');
});
