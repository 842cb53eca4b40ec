import { expect, test } from 'vitest';
import { COMMANDS } from '../../packages/cli/src/command-table.js';
import { VALUES } from '../../packages/cli/src/completion/values.js';
import { pluginSource, sandbox, toolSource } from '../support/sandbox.js';
import { withNotes } from './helpers.js';

/** What a shell is offered after `tenon` and this text. */
async function offers(box, line) {
  const { code, stdout, stderr } = await box.tenon(['completion', 'complete', '--', ...line.split(' ')]);
  expect(code, stderr).toBe(0);
  const names = stdout
    .trim()
    .split('\n')
    .map((offer) => offer.split('\t')[0]);
  return names.pop() === ':0' ? 'files' : names;
}

test('a half-typed line is offered what could come next', async () => {
  const box = withNotes({ bundled: true });
  const expected = {
    no: ['notes'],
    'help plugin un': ['uninstall'],
    'serve --port 1 --no': ['--no-auth'],
    'plugin list --j': ['--json'],
    '--json call find': ['find_notes'],
    'config set notes ': ['token', 'limit'],
    'connect c': ['claude-code', 'claude-desktop', 'codex', 'cursor'],
    'use mode p': ['plan'],
    'chat --provider=anth': ['anthropic'],
    'notes export ': ['html', 'text'],
    'notes export html --sort-by ': ['date', 'title'],
    'plugin install ': 'files',
    'mcp add x -- node -': 'files',
    'doctor ': [],
  };
  const offered = {};
  for (const line of Object.keys(expected)) offered[line] = await offers(box, line);
  expect(offered).toEqual(expected);
});

test('a plugin is offered by its shortest name that no other has', async () => {
  const box = withNotes();
  expect(await offers(box, 'plugin info ')).toEqual(['notes']);
  box.pluginAt(`${box.home}/plugins/other`, '@other/notes', pluginSource(''));
  expect(await offers(box, 'plugin info ')).toEqual(['@acme/notes', '@other/notes']);
});

test('Tab runs none of a project’s code before it is trusted, even with --trust on the line', async () => {
  const box = sandbox();
  box.projectPlugin('mine', pluginSource(`tools: [${toolSource('my_tool')}]`, box.mark('imported')));
  expect(await offers(box, '--trust call my')).toEqual([]);
  expect(box.takeMarks()).toEqual([]);
  await box.tenon(['trust']);
  expect(await offers(box, 'call my')).toEqual(['my_tool']);
});

test('each source of values belongs to an argument or an option that exists', () => {
  const places = COMMANDS.flatMap(({ usage, options = {} }) => [
    ...(usage.match(/(?<=[<[])[\w-]+/g) ?? []).map((name) => `${usage.replace(/ [<[].*/, '')} ${name}`),
    ...Object.keys(options).map((option) => option.split(' ')[0]),
  ]);
  expect(places).toEqual(expect.arrayContaining(Object.keys(VALUES)));
});

test('an unknown shell is refused, with the known ones', async () => {
  const refusal = { code: 2, stdout: '', stderr: expect.stringContaining('bash, zsh, fish, powershell') };
  expect(await sandbox().tenon(['completion', 'csh'])).toMatchObject(refusal);
});
