import { expect, test } from 'vitest';
import { agentSandbox, calling } from './helpers.js';
import { openTerminal } from './tmux.js';

const AT_PROMPT = /\n›$/;

async function startChat(replies, options) {
  const box = await agentSandbox(replies);
  const terminal = openTerminal(box, options);
  terminal.enter('tenon chat');
  await terminal.shows(AT_PROMPT);
  return { ...box, ...terminal };
}

test('chat streams, shows calls and denials, asks, cancels, and resumes', async () => {
  const { model, enter, type, press, shows, screen } = await startChat([
    calling('look', { at: 'it' }, 'Let me \x1b[2Jsee.'),
    calling('wipe'),
    calling('deploy', { to: 'prod' }),
    calling('deploy', { to: 'test' }),
    'Finished.',
  ]);
  enter('go');
  await shows(/› go\nLet me \\u001b\[2Jsee\.\n● look \{"at":"it"\}\n {2}✓ line one \\u001b\[2J line two \(2 lines\)\n/);
  await shows(/● wipe\n {2}✗ .*Never wipe\./);
  await shows(/It is live\.\n {2}deploy \{\n {4}"to": "prod"\n {2}\}\n {2}Run it\? \[y\/N\]$/);
  enter('y');
  await shows(/y\n {2}✓ deploy ran\n[\s\S]*"test"[\s\S]*\[y\/N\]$/);
  press('Enter');
  await shows(/\[y\/N\]\n {2}✗ [\s\S]*Finished\.\n\n›$/);

  model.reply({ text: 'Once upon a time there was', end: 'hang' });
  enter('a story');
  await shows(/Once upon/);
  type('typed ahead');
  press('C-c');
  await shows(/Cancelled\.\n\n› typed ahead$/);
  await expect.poll(() => model.requests.at(-1).wasClosedEarly).toBe(true);
  press('C-c');
  await shows(AT_PROMPT);
  press('C-c');
  await shows(/To resume: tenon chat --resume \S+\nexit 0\n\$$/);

  enter(`clear; ${/To resume: (.*)/.exec(screen())[1]}`);
  await shows(/^Tenon[\s\S]*› go\n[\s\S]*● wipe[\s\S]*› a story[\s\S]*\n›$/);
  press('C-d');
  await shows(/exit 0\n\$$/);
});

test('in a narrow window: a paste is one message, a form is filled in, and Ctrl-C at an ask cancels the turn', async () => {
  const replies = [calling('order', { note: '宽'.repeat(100) }), calling('deploy')];
  const { model, enter, paste, press, shows, userTexts } = await startChat(replies, { columns: 36 });
  paste('one\n\n\ttwo\nthree');
  await shows(/… three$/);
  enter(' \\');
  enter('four');

  await shows(/\n● order \{"note":"宽+…\n\? What do you want\?\n {2}Answer it\? \[Y\/n\]$/);
  expect(userTexts()).toEqual(['one\n\n\ttwo\nthree \nfour']);
  for (const [typed, next] of [
    ['y', /2\) large\n {2}size:$/],
    ['2', /count:$/],
    ['0', /Too small[\s\S]*count:$/],
    ['3', /gift .*:$/],
    ['', /Run it\? \[y\/N\]$/],
  ]) {
    enter(typed);
    await shows(next);
  }
  const { content } = JSON.parse(model.requests[1].body.messages.at(-1).content);
  expect(content).toEqual({ size: 'large', count: 3, gift: false });
  press('C-c');
  await shows(/Cancelled\.\n\n›$/);
  expect(model.requests).toHaveLength(2);

  model.reply({ status: 400, message: 'No good.' });
  paste('five\nsix', { isMarked: false });
  await shows(/› five\n… six$/);
  press('Enter');
  await shows(/\nerror: [\s\S]*\n›$/);
  expect(userTexts().at(-1)).toBe('five\nsix');
});

test('login hides the key, and run asks at a terminal, ignores an early yes, and pipes its answer', async () => {
  let letModelAnswer;
  const typedAhead = new Promise((resolve) => {
    letModelAnswer = resolve;
  });
  const box = await agentSandbox([() => typedAhead.then(() => calling('deploy')), calling('deploy'), 'finished']);
  const { enter, shows, screen } = openTerminal(box);
  enter('tenon login anthropic');
  await shows(/Your key for anthropic/);
  enter('sk-typed-at-the-terminal');
  await shows(/Stored your key[\s\S]*exit 0\n\$$/);
  expect(screen()).not.toContain('sk-typed');

  enter('tenon run go | tr a-z A-Z');
  await expect.poll(() => box.model.requests, { timeout: 30_000 }).toHaveLength(1);
  enter('y');
  await shows(/\ny$/);
  letModelAnswer();
  await shows(/Run it\? \[y\/N\]$/);
  expect(screen()).not.toContain('deploy ran');
  enter('n');
  await shows(/n\n {2}✗ [\s\S]*Run it\? \[y\/N\]$/);
  enter('yes');
  await shows(/✓ deploy ran\nFINISHED\nEXIT 0/);
});
