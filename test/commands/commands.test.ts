import { z } from '@tenon/sdk';
import { describe, expect, test } from 'vitest';
import { infoOf } from '../core/helpers.js';
import { startHost } from '../support/host.js';
import { pluginSource, sandbox, toolSource } from '../support/sandbox.js';

const PRELUDE = `import { defineCommand, toolError } from '@tenon/sdk';`;
const command = (name, more) => `defineCommand({ name: '${name}', description: 'About ${name}.', ${more} })`;

const ADD = command(
  'add',
  `inputSchema: z.object({
     title: z.string().describe('What to call it.'),
     files: z.array(z.string()).default([]),
     maxCount: z.number().default(3).describe('The most to keep.'),
     id: z.array(z.number()).optional(),
     level: z.enum(['low', 'high']).optional(),
     dry_run: z.boolean().default(false),
     color: z.boolean().default(true),
     noCache: z.boolean().optional(),
   }),
   positionals: ['title', 'files'],
   handler: (input) => input`,
);

function withCommands(...commands) {
  const box = sandbox();
  box.userPlugin('p', pluginSource(`commands: [${commands}]`, `${PRELUDE} ${box.mark('imported')}`));
  return box;
}

describe('a command of a plugin', () => {
  const notes = () => withCommands(command('notes', `subcommands: [${ADD}]`));

  test('takes positionals and flags, read by its schema', async () => {
    const box = notes();
    const run = async (line) => (await box.tenon(line.split(' '))).json();
    expect(await run('notes add 007')).toEqual({ title: '007', files: [], maxCount: 3, dry_run: false, color: true });
    const flags = '--max-count=-5 --id 1 --id 2 --level high --dry-run --no-color --no-cache';
    expect(await run(`--trust notes add x a ${flags} --json -- --b`)).toEqual({
      title: 'x',
      files: ['a', '--b'],
      maxCount: -5,
      id: [1, 2],
      level: 'high',
      dry_run: true,
      color: false,
      noCache: true,
    });
  });

  test('has help from its schema, which the cache serves with no import', async () => {
    const box = notes();
    expect((await box.tenon(['--help'])).stdout).toMatch(/Plugin commands:\n +notes +About notes\./);
    box.takeMarks();
    const [help, group] = await Promise.all([box.tenon(['notes', 'add', '--help']), box.tenon(['help', 'notes'])]);
    expect(help.stdout).toContain('tenon notes add [options] <title> [files...]');
    expect(help.stdout).toMatch(/--max-count <number> +The most to keep\. \(default: 3\)/);
    expect(help.stdout).toMatch(/What to call it\.[\s\S]*one of: low, high[\s\S]*--no-color/);
    expect(group.stdout).toContain('About add.');
    expect(box.takeMarks()).toEqual([]);
  });

  test('and its subcommand each keep their own flags', async () => {
    const own = `inputSchema: z.object({ tag: z.string() }), handler: ({ tag }) => tag`;
    const box = withCommands(command('outer', `${own}, subcommands: [${command('inner', own)}]`));
    const lines = ['outer --tag a', 'outer inner --tag b', 'outer'];
    expect(await Promise.all(lines.map((line) => box.tenon(line.split(' '))))).toMatchObject([
      { stdout: 'a\n' },
      { stdout: 'b\n' },
      { code: 2, stderr: expect.stringContaining('tag') },
    ]);
  });

  test('exits with 2 for wrong usage, and says what was wrong', async () => {
    const box = notes();
    const mistakes = {
      notes: /About add/,
      'notes ad': /add/,
      nots: /notes/,
      'notes add': /title/,
      'notes add x --max-cont 1': /--max-count/,
      'notes add x --level mid': /level.*low/,
    };
    const runs = await Promise.all(Object.keys(mistakes).map((line) => box.tenon(line.split(' '))));
    expect(runs).toMatchObject(
      Object.values(mistakes).map((why) => ({ code: 2, stdout: '', stderr: expect.stringMatching(why) })),
    );
  });

  test('prints on stdout only what it returns or writes to out, and exits with 1 if it fails', async () => {
    const box = withCommands(
      command(
        'text',
        `handler(_, { out }) { console.log('noise'); if (!out.isJson) out.print('first'); return 'last'; }`,
      ),
      command('throws', `handler() { throw new Error('no disk'); }`),
      command('refuses', `handler: () => toolError('not now')`),
      command('needs', `requirements: [{ kind: 'env', name: 'ABSENT', hint: 'Set it.' }], handler: () => 'ran'`),
    );
    const lines = ['text', 'text --json', 'throws', 'refuses', 'needs'];
    expect(await Promise.all(lines.map((line) => box.tenon(line.split(' '))))).toMatchObject([
      { code: 0, stdout: 'first\nlast\n', stderr: 'noise\n' },
      { code: 0, stdout: '"last"\n' },
      ...['no disk', 'not now', 'Set it.'].map((why) => ({
        code: 1,
        stdout: '',
        stderr: expect.stringContaining(why),
      })),
    ]);
  });

  test('is cancelled by Ctrl-C, and its plugin is shut down', async () => {
    const box = sandbox();
    const wait = command(
      'wait',
      `handler: (_, { out }) => new Promise(() => { setInterval(() => {}, 1000); out.print('up'); })`,
    );
    box.userPlugin('p', pluginSource(`commands: [${wait}], hooks: { onShutdown() { ${box.mark('down')}; } }`, PRELUDE));
    const { child, output, done } = box.start(['wait']);
    await expect.poll(() => output.stdout, { timeout: 30_000 }).toBe('up\n');
    child.kill('SIGINT');
    expect([(await done).code, box.takeMarks()]).toEqual([130, ['down']]);
  });

  test('calls tools under the guards', async () => {
    const box = withCommands(command('clean', `handler: (_, ctx) => ctx.callTool('rm')`));
    const hooks = `hooks: { onToolCall: () => ({ action: 'deny', reason: 'No.' }) }`;
    box.userPlugin('guard', pluginSource(`tools: [${toolSource('rm')}], ${hooks}`));
    expect(await box.tenon(['clean'])).toMatchObject({ code: 1, stderr: expect.stringContaining('Denied by guard') });
  });

  test('loses its name to a built-in command or an earlier plugin, and that is reported', async () => {
    const box = withCommands(command('tools', `handler: () => 'mine'`), command('hi', `handler: () => 'p'`));
    box.userPlugin('q', pluginSource(`commands: [${command('hi', `handler: () => 'q'`)}]`, PRELUDE));
    expect((await box.tenon(['tools', '--json'])).json()).toEqual({ tools: [] });
    expect((await box.tenon(['hi'])).stdout).toBe('p\n');
    const { problems, plugins } = (await box.tenon(['doctor', '--json'])).json();
    expect([problems, plugins[1].problems]).toMatchObject([
      [{ code: 'command_shadowed' }],
      [{ code: 'command_shadowed' }],
    ]);
  });

  test('is not there while its project is untrusted', async () => {
    const box = sandbox();
    box.projectPlugin('p', pluginSource(`commands: [${command('hi', `handler: () => 'hi'`)}]`, PRELUDE));
    expect(await box.tenon(['hi'])).toMatchObject({ code: 2, stderr: expect.stringContaining('untrusted') });
    expect((await box.tenon(['hi', '--trust'])).stdout).toBe('hi\n');
  });
});

const fields = (...names) => z.object(Object.fromEntries(names.map((name) => [name, z.boolean().optional()])));

test.each([
  [{ name: 'Two words' }, 'lower-case'],
  [{ handler: undefined }, 'handler or subcommands'],
  [{ positionals: ['absent'] }, 'not a field'],
  [{ inputSchema: z.object({ a: z.array(z.string()), b: z.string() }), positionals: ['a', 'b'] }, 'last positional'],
  [{ inputSchema: fields('json') }, '--json'],
  [{ inputSchema: fields('JSON') }, '--json'],
  [{ inputSchema: fields('dryRun', 'dry_run') }, '--dry-run'],
  [{ inputSchema: fields('color', 'noColor') }, '--no-color'],
  [{ inputSchema: fields('a__b') }, 'a__b'],
])('a bad command costs only itself (%#)', async (fault, why) => {
  const good = { name: 'good', description: '', handler() {} };
  const host = await startHost({ plugins: [{ name: 'p', commands: [{ ...good, name: 'bad', ...fault }, good] }] });
  expect(host.listCommands().map(({ name }) => name)).toEqual(['good']);
  expect(infoOf(host, 'p').problems).toMatchObject([
    { code: 'command_invalid', message: expect.stringContaining(why) },
  ]);
});
