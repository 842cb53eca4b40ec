import { expect, test } from 'vitest';
import { calling, outline, startAgent } from '../support/agent.js';
import { tool } from '../support/host.js';

const OVERFLOW = { finish: 'context-overflow' };
const compacting = (compact) => ({ compactors: [{ name: 'own', description: '', compact }], tools: [tool('echo')] });
const isSummarising = ({ system }) => system.startsWith('Summarise');
const sizeOf = ({ messages }) => JSON.stringify(messages).length;

/** A model that takes `window` characters, and answers from `answers` unless it is summarising. */
function smallModel(window, answers) {
  const step = (request) => {
    if (sizeOf(request) > window) return OVERFLOW;
    return isSummarising(request) ? { text: 'The gist.', usage: { inputTokens: 7, outputTokens: 1 } } : answers.shift();
  };
  return Array(500).fill(step);
}

test('past the limit, older messages become a summary, and the request and the latest steps stay', async () => {
  const tools = [tool('read', { handler: () => 'word '.repeat(160) })];
  const script = smallModel(Infinity, [...Array(5).fill(calling('read')), 'Done.']);
  const { open, requests } = await startAgent(script, { tools }, { config: { maxContextTokens: 1000 } });
  const events = [];
  const reply = await (await open()).send({ message: 'Read it all', onEvent: (event) => events.push(event) });

  expect(reply).toMatchObject({ outcome: 'done', text: 'Done.', usage: { inputTokens: 7 } });
  expect(requests.find(isSummarising).messages[0].text).toContain('Result from read: word');
  expect(outline(requests.at(-1).messages)).toEqual([
    expect.stringMatching(/^user: \[A summary.*\nThe gist\.$/),
    'user: Read it all',
    'assistant: read()',
    `read -> ${'word '.repeat(160)}`,
  ]);
  const [{ tokensBefore, tokensAfter }] = events.filter(({ type }) => type === 'compacted');
  expect([tokensBefore > 1000, tokensAfter <= 500]).toEqual([true, true]);
  expect(events.filter(({ type }) => type === 'text')).toEqual([{ type: 'text', text: 'Done.' }]);
});

test("a history many times the model's window is summarised in parts, and none of it is skipped", async () => {
  let window = Infinity;
  const step = (request) => (sizeOf(request) > window ? OVERFLOW : isSummarising(request) ? 'The gist.' : 'Fine.');
  const { open, requests } = await startAgent(Array(500).fill(step));
  const session = await open();
  for (let count = 0; count < 30; count++) await session.send({ message: `<${count}> ${'word '.repeat(600)}` });
  window = 5000;
  expect(await session.send({ message: 'Go on' })).toMatchObject({ outcome: 'done', text: 'Fine.' });

  const parts = requests.filter((request) => isSummarising(request) && sizeOf(request) <= window);
  const read = parts.map(({ messages }) => messages[0].text.split('The record:\n')[1]).join('');
  expect(read.match(/<\d+>/g)).toEqual(Array.from({ length: 30 }, (_, count) => `<${count}>`));
  expect(parts.at(-1).messages[0].text).toContain('The gist.');
  expect(outline(session.messages()).slice(-2)).toEqual(['user: Go on', 'assistant: Fine.']);
});

test('one huge call and its result are cut in the middle, and stay together', async () => {
  const tools = [tool('dump', { handler: () => `START${'🙂'.repeat(40_000)}END` })];
  const script = smallModel(6000, [{ toolCalls: [{ name: 'dump', input: { text: 'x'.repeat(20_000) } }] }, 'Done.']);
  const { open, requests } = await startAgent(script, { tools });
  expect((await (await open()).send({ message: 'Dump it' })).text).toBe('Done.');
  const lines = outline(requests.at(-1).messages);
  expect(lines).toEqual([
    'user: Dump it',
    'assistant: dump()',
    expect.stringMatching(/^dump -> START🙂.*left out.*🙂END$/s),
  ]);
  expect(lines[2].isWellFormed()).toBe(true);
});

test.each([
  ['parts a call from its result', ({ messages }) => messages.slice(0, -1), 'the request call_1 has no result'],
  ['keeps a result alone', ({ messages }) => messages.slice(-1), 'the result call_1 follows no request'],
  ['keeps nothing', () => [], 'there is no message'],
  ['saves nothing', ({ messages }) => messages, 'could not make it shorter'],
  ['throws', () => Promise.reject(new Error('Broken')), 'The compactor own failed: Broken'],
])('a compactor that %s fails the turn, and the history stays', async (_, compact, reason) => {
  const session = await (await startAgent([calling('echo'), OVERFLOW], compacting(compact))).open();
  expect(await session.send({ message: 'Hi' })).toMatchObject({
    outcome: 'failed',
    reason: expect.stringContaining(reason),
  });
  expect(outline(session.messages())).toEqual(['user: Hi', 'assistant: echo()', 'echo -> {}']);
});

test('a model that never stops overflowing is given up on', async () => {
  const halve = ({ messages: [{ text }] }) => [{ role: 'user', text: text.slice(text.length / 2) }];
  const { open, requests } = await startAgent(Array(9).fill(OVERFLOW), compacting(halve));
  expect((await (await open()).send({ message: 'word'.repeat(100) })).reason).toContain('after 3 compactions');
  expect(requests).toHaveLength(4);

  const bundled = await (await startAgent(['Fine.', ...Array(20).fill(OVERFLOW)])).open();
  await bundled.send({ message: 'word'.repeat(1000) });
  expect((await bundled.send({ message: 'Go on' })).reason).toContain('cannot take even a small part');
});

test('with no compactor to be had, an overflow says so', async () => {
  const session = await (await startAgent([OVERFLOW], {}, { config: { use: { compactor: 'gone' } } })).open();
  expect((await session.send({ message: 'Hi' })).reason).toMatch(
    /too long for the model, and cannot be compacted.*"gone"/,
  );
});

test('a summary passes onResponse before it is stored', async () => {
  const hooks = { onResponse: ({ response }) => ({ response: response.replace('4111', '[card]') }) };
  const { open } = await startAgent(['Noted.', OVERFLOW, { text: ['They pay with 41', '11.'] }, 'Done.'], { hooks });
  const session = await open();
  await session.send({ message: 'word '.repeat(1000) });
  expect(await session.send({ message: 'Go on' })).toMatchObject({ outcome: 'done', text: 'Done.' });
  expect(session.messages()[0].text).toMatch(/They pay with \[card\]\.$/);
});
