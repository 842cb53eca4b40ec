import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { filler, startMemory } from './helpers.js';

const NOTES = {
  'a.md': 'We deploy the API on Fridays, after the tests have passed.',
  'b.md': "Ada's favourite café is in the Hauptstraße.",
  'c.md': 'The Who played here.',
  'wifi password.md': 'It is on the router.',
  'zh.md': '我的猫叫小白,它喜欢吃鱼。',
  'ja.md': '東京の会議はサーバー室で行います。',
  'ko.md': '회의는 집에서 합니다',
  'ru.md': 'Встреча с клиентом в четверг.',
  'el.md': 'Ο καφές είναι έτοιμος.',
  'hindi.md': 'मुझे किताब पसंद है',
  'th.md': 'ฉันชอบกินข้าวผัด',
  'ar.md': 'هذا كِتَاب جديد',
};

test('a message finds the note that it is about, and no other', async () => {
  const { ids } = await startMemory(NOTES);
  const noise = Array.from({ length: 5000 }, (_, index) => `noise${index}`).join(' ');
  const expected = {
    'Hi! Could you tell me when we are deploying?': 'a',
    'what about a test on friday': 'a',
    'Where does Ada’s coffee come from?': 'b',
    CAFE: 'b',
    hauptstrasse: 'b',
    'the who': 'c',
    "What's the wifi password?": 'wifi password',
    猫: 'zh',
    '我的猫叫什么名字?': 'zh',
    '会議はどこですか?': 'ja',
    ｻｰﾊﾞｰ: 'ja',
    '집 회의': 'ko',
    'Когда встречи у клиентов?': 'ru',
    ΚΑΦΕΣ: 'el',
    किताब: 'hindi',
    ข้าวผัด: 'th',
    كتاب: 'ar',
    [`${noise} deployed`]: 'a',
    'NEAR("deploy* AND -text:': 'a',
  };
  for (const [query, id] of Object.entries(expected)) expect(await ids(query), query.slice(-50)).toEqual([id]);
  for (const query of ['How are you?', '?!', 'walrus']) expect(await ids(query)).toEqual([]);
});

test('more of the words, rarer words and titles rank higher, among many notes too', async () => {
  const { ids } = await startMemory({
    ...filler(1600, (index) => `The project has a report, number n${index}.`),
    'both.md': 'The walrus project has a number.',
    'one.md': 'The walrus team has a number.',
    'titled.md': '---\ntitle: Report\n---\nThe team has a number.',
  });
  expect(await ids('walrus project', 2)).toEqual(['both', 'one']);
  expect(await ids('walrus project', 4)).toEqual(['both', 'one', expect.any(String), expect.any(String)]);
  expect(await ids('report', 1)).toEqual(['titled']);
  expect(await ids('report number', 1)).toEqual(['titled']);
  expect(await ids('report project', 2000)).toHaveLength(1602);
});

test('the words of a title that was replaced no longer match', async () => {
  const { memory, ids } = await startMemory();
  const { id } = await memory.save({ title: 'Likes blue', text: 'A colour.' });
  await memory.save({ id, title: 'Likes green', text: 'A colour.' });
  expect([await ids('blue'), await ids('green')]).toEqual([[], [id]]);
});

test('no query is an error', async () => {
  const { recall } = await startMemory(NOTES);
  const queries = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: 'grapheme' }), fc.string());
  await fc.assert(
    fc.property(queries, async (query) => (await recall(query, 3)).length <= 3),
    { seed: 1, numRuns: 150 },
  );
});
