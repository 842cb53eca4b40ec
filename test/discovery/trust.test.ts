import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { connect } from '../support/mcp-client.js';
import { CLI, pluginSource, sandbox, toolSource } from '../support/sandbox.js';

/** A project whose one plugin is part of its source, as in a fresh clone. */
function clone() {
  const box = sandbox();
  box.write(box.project, { 'package.json': { workspaces: ['plugin'] } });
  box.pluginAt(join(box.project, 'plugin'), 'local', pluginSource(`tools: [${toolSource('work')}]`, box.mark('ran')));
  const run = (file, args, cwd = box.project) => execa(file, args, { cwd, env: box.env, extendEnv: false });
  return { ...box, run, state: async (args, options) => (await box.plugins(args, options)).local.state };
}

test('--project on a fresh clone runs none of its code, and says so', async () => {
  const box = clone();
  for (const args of [['tools'], ['call', 'work'], ['doctor'], ['plugin', 'list'], ['plugin', 'enable', 'local']]) {
    const { stdout, stderr } = await box.tenon([...args, '--project', 'project'], { cwd: box.root });
    expect(stdout + stderr).toContain('untrusted');
  }
  const server = await connect(box, { args: ['--project', box.project] });
  expect(await server.toolNames()).toEqual([]);
  await expect.poll(server.stderr).toMatch(/untrusted.*local.*tenon trust/);
  expect(box.takeMarks()).toEqual([]);
});

test('--trust and TENON_TRUST=1 last for one run', async () => {
  const box = clone();
  expect(await box.state(['--trust'])).toBe('active');
  expect(await box.state([], { env: { TENON_TRUST: '1' } })).toBe('active');
  expect(await box.state([], { env: { TENON_TRUST: '0' } })).toBe('untrusted');
});

test('tenon trust lasts until it is revoked, by any path to the project, and covers no project inside it', async () => {
  const box = clone();
  const alias = join(box.root, 'alias');
  symlinkSync(box.project, alias, 'junction');
  const inner = box.write(join(box.project, 'vendor'), { 'package.json': { workspaces: ['p'] } });
  box.pluginAt(join(inner, 'p'), 'vendored', pluginSource(''));

  const trusted = await box.tenon(['trust', '--json', '--project', alias]);
  expect(trusted.json()).toEqual({ project: box.project, trusted: true, plugins: ['local'] });
  expect(box.takeMarks()).toEqual([]);
  expect([await box.state(), (await box.plugins([], { cwd: inner })).vendored.state]).toEqual(['active', 'untrusted']);

  expect((await box.tenon(['trust', '--revoke'])).stdout).toBe(`✓ ${box.project} is no longer trusted.\n`);
  expect(await box.state()).toBe('untrusted');
});

test("trust covers a project's git worktrees, and no folder that only claims to be one", async () => {
  const box = clone();
  const git = (...args) => box.run('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args]);
  const [worktree, sibling, copy] = ['work tree', 'sibling', 'copy'].map((name) => join(box.root, name));
  await git('init');
  await git('add', '.');
  await git('commit', '-m', 'Start');
  for (const dir of [worktree, sibling]) await git('worktree', 'add', '--detach', dir);

  expect((await box.tenon(['trust'], { cwd: sibling })).stdout).toContain(`Trusted ${sibling} and its git worktrees`);
  expect([await box.state(), await box.state([], { cwd: worktree })]).toEqual(['active', 'active']);

  cpSync(worktree, copy, { recursive: true });
  const ownRecord = box.write(join(copy, 'worktrees/x'), {
    gitdir: join(copy, '.git'),
    commondir: join(box.project, '.git'),
  });
  for (const pointer of [readFileSync(join(copy, '.git')), `gitdir: ${box.project}/.git`, `gitdir: ${ownRecord}`]) {
    box.write(copy, { '.git': pointer });
    expect(await box.state([], { cwd: copy })).toBe('untrusted');
  }
});

test("running the project's own Tenon is consent, but a link from the project to another Tenon is not", async () => {
  const box = clone();
  box.write(box.project, { 'node_modules/.keep': '' });
  symlinkSync(join(CLI, '../..'), join(box.project, 'node_modules/tenon'), 'junction');
  expect(await box.state()).toBe('untrusted');

  const own = (...args) =>
    box.run(process.execPath, ['node_modules/tenon/bin/tenon.js', 'plugin', 'list', '--json', ...args]);
  expect(JSON.parse((await own()).stdout).plugins).toMatchObject([{ state: 'active' }]);
  expect(JSON.parse((await own('--project', clone().project)).stdout).plugins).toMatchObject([{ state: 'untrusted' }]);
});

test('a trust file that cannot be read grants nothing, and is not overwritten', async () => {
  const box = clone();
  await box.tenon(['trust']);
  const file = join(box.home, 'trust.json');
  const damaged = readFileSync(file, 'utf8').slice(0, -4);
  box.write(box.home, { 'trust.json': damaged });

  expect(await box.state()).toBe('untrusted');
  expect(await box.tenon(['trust'])).toMatchObject({ code: 1, stderr: expect.stringContaining(file) });
  expect(readFileSync(file, 'utf8')).toBe(damaged);
});
