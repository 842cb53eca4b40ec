import { expect, test } from 'vitest';
import { sandbox } from '../support/sandbox.js';
import { agentSandbox, calling } from './helpers.js';

// One home for all of it: a first start costs several times what a later one does.
test('run prints only the answer on stdout, can be resumed, and says by its exit code how the turn ended', async () => {
  const calls = ['look', 'wipe', 'deploy'].map((name) => ({ name, input: { at: 'it' } }));
  const { tenon, start, model, userTexts, write } = await agentSandbox([{ text: 'Let me see.', calls }, 'All done.']);

  const first = await tenon(['run', '-', '--model', 'other-model'], { input: '\uFEFFone\r\ntwo\r\n' });
  expect(first).toMatchObject({ code: 0, stdout: 'All done.\n' });
  expect(model.requests[0].body.model).toBe('other-model');
  for (const shown of ['Let me see.', '● look {"at":"it"}', 'line one \\u001b[2J', 'Never wipe.', 'It is live.']) {
    expect(first.stderr).toContain(shown);
  }
  for (const hidden of ['\x1b', 'deploy ran', 'All done']) expect(first.stderr).not.toContain(hidden);

  const [, id] = /^(\S+) +\d{4}-\d\d-\d\d \d\d:\d\d +one two$/m.exec((await tenon(['sessions'])).stdout);
  model.reply('Spoken words.', 'Heard you.');
  const folder = write('clips', { 'note.wav': Buffer.alloc(64) });
  const second = await tenon(['run', '--audio', `${folder}/note.wav`, '--resume', '--json']);
  expect(second.json()).toMatchObject({ sessionId: id, outcome: 'done', text: 'Heard you.' });
  expect(userTexts()).toEqual(['one\ntwo', 'Spoken words.']);

  model.reply(calling('look', {}, 'Not an answer.'), { text: 'So', end: 'hang' });
  const ended = (code, words) => ({ code, stdout: '', stderr: expect.stringContaining(words) });
  expect(await tenon(['run', 'go', '--max-steps', '1'])).toMatchObject(ended(1, 'step'));
  const { child, done } = start(['run', 'go']);
  await expect.poll(() => model.requests.length, { timeout: 30_000 }).toBe(6);
  child.kill('SIGINT');
  expect(await done).toMatchObject(ended(130, 'Cancelled.'));
  await expect.poll(() => model.requests[5].wasClosedEarly).toBe(true);
});

test.each([
  [[], 'There is no prompt'],
  [['--resume', 'what next'], 'Put the prompt first'],
  [['go', '--max-steps', '0'], '--max-steps takes'],
  [['--audio', 'absent.wav'], 'ENOENT'],
  [['--audio', 'package.json'], 'not named as audio'],
])('run %j is wrong usage', async (args, words) => {
  expect(await sandbox().tenon(['run', ...args])).toMatchObject({ code: 2, stderr: expect.stringContaining(words) });
});

test('chat takes a message from each line of a pipe, and stops at one that is refused', async () => {
  const { tenon, userTexts } = await agentSandbox(['First \x1b]0;title\x07 answer.\r\nMore.', 'Second.']);
  const { code, stdout, stderr } = await tenon(['chat'], { input: 'one\r\n\r\ntwo\nforbidden\nthree\n' });
  expect({ code, stdout }).toEqual({ code: 3, stdout: 'First \\u001b]0;title\\u0007 answer.\nMore.\nSecond.\n' });
  expect(userTexts()).toEqual(['one', 'two']);
  expect(stderr).toMatch(/To resume: tenon chat --resume \S+\n$/);
});
