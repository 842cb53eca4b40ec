import { Secrets } from '@tenon/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

function masked(secret, text) {
  const secrets = new Secrets();
  secrets.addCredential(secret, 'p');
  return secrets.maskText(text, 'p');
}

test('a credential is masked in a URL that escapes only some of it', () => {
  const token = 'pa ss/w+rd=1234&x';
  expect(masked(token, new URL(`http://x/?k=${token}`).href)).toBe('http://x/?k=[masked]');
});

test('any mix of escaped and plain characters is masked', async () => {
  const character = fc.constantFrom(...'a25 +%/&="\\é😀');
  const spelt = fc.tuple(character, fc.nat(2)).map(([plain, how]) => {
    const escaped = Buffer.from(plain).toString('hex').toUpperCase().replace(/../g, '%$&');
    return [plain, [plain, escaped, escaped.toLowerCase()][how]];
  });
  await fc.assert(
    fc.property(fc.array(spelt, { maxLength: 30 }), (pairs) => {
      const [secret, text] = [0, 1].map((side) => `the-key-${pairs.map((pair) => pair[side]).join('')}k`);
      expect(masked(secret, `<${text}>`)).toBe('<[masked]>');
    }),
    { seed: 1 },
  );
});

test('a long credential full of symbols is masked, and the escapes around it are kept', () => {
  const token = JSON.stringify(Array.from({ length: 300 }, (_, index) => ({ key: `é ${index}` })));
  expect(masked(token, `é%20+${encodeURI(token)}%2F😀`)).toBe('é%20+[masked]%2F😀');
});

test('a credential is masked between long stretches that have no escape', () => {
  const [token, plain] = ['a long key with/one-slash-and-a-long-end', 'é and other words. '.repeat(3)];
  const around = (text) => `%2520${plain}%${plain}${text}${plain}%2${plain}`;
  expect(masked(token, around('a+long+key+with%252Fone-slash-and-a-long-end'))).toBe(around('[masked]'));
});

test.each(['%', '%25', '%2525', '+ ', '\\'])('near misses of a credential made of %j are left alone', (unit) => {
  const text = (unit.repeat(300) + encodeURIComponent(unit).repeat(300)).repeat(20);
  expect(masked(`${unit.repeat(200)}!`, text)).toBe(text);
});

test('masking JSON keeps a key named __proto__ as data, and a short secret to its own plugin', () => {
  const secrets = new Secrets();
  secrets.addCredential('a-long-credential', 'other');
  secrets.addCredential(4711, 'p');
  const json = '{"__proto__":{"a-long-credential":[4711,"4711"]}}';
  const maskedFor = (author) => JSON.stringify(secrets.maskJson(JSON.parse(json), author));
  expect(maskedFor('p')).toBe('{"__proto__":{"[masked]":["[masked]","[masked]"]}}');
  expect(maskedFor('other')).toBe('{"__proto__":{"[masked]":[4711,"4711"]}}');
});
