import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { execa, execaNode } from 'execa';
import { expect, test } from 'vitest';
import { root } from '../../scripts/lib/workspace.js';
import { readPage } from '../docs/pages.js';
import { sandbox } from '../support/sandbox.js';

test('a new plugin passes its tests and checks with nothing installed, and so do the samples in the manual', async () => {
  const box = sandbox();
  const created = await box.tenon(['plugin', 'new', 'My Notés', '--json']);
  const { name, dir } = created.json();
  expect(name).toBe('my-notes');
  const samples = ['docs/testing.md', 'packages/testing/README.md']
    .flatMap((page) => readPage(join(root, page)).blocks)
    .filter(({ language }) => language === 'ts');
  box.write(dir, Object.fromEntries(samples.map(({ code }, i) => [`test/sample-${i}.test.ts`, code])));

  // As pnpm's command shims set it. An `import` never looks there.
  const env = { NODE_PATH: join(root, 'test/node_modules') };
  const tested = await box.tenon(['plugin', 'test', '--json'], { cwd: dir, env });
  expect(tested.json()).toEqual({
    id: 'my-notes',
    ok: true,
    tests: 'passed',
    tools: [{ name: 'hello', tokens: expect.any(Number) }],
    findings: [],
  });
  expect(tested.stderr).toMatch(/pass 7\b/);
  expect([existsSync(join(dir, 'node_modules')), existsSync(box.home)]).toEqual([false, false]);
});

test('a new plugin type-checks against the built types, and its pack holds no test kit', async () => {
  const box = sandbox();
  const { dir } = (await box.tenon(['plugin', 'new', 'notes', '--name', '@acme/notes', '--json'])).json();
  const { devDependencies } = box.readJson(dir, 'package.json');
  for (const name of ['@tenon/sdk', '@tenon/testing']) {
    expect(existsSync(join(dir, devDependencies[name].replace('file:', '')))).toBe(true);
  }

  const { stdout } = await execa('npm', ['pack', '--dry-run', '--json'], { cwd: dir, env: box.env, extendEnv: false });
  expect(Object.values(JSON.parse(stdout))[0].files.map(({ path }) => path)).toEqual([
    'README.md',
    'package.json',
    'src/index.ts',
  ]);

  mkdirSync(join(dir, 'node_modules'));
  symlinkSync(join(root, 'test/node_modules/@tenon'), join(dir, 'node_modules/@tenon'), 'junction');
  symlinkSync(join(root, 'node_modules/@types'), join(dir, 'node_modules/@types'), 'junction');
  box.write(dir, { 'src/planted.ts': "import { definePlugin } from '@tenon/sdk';\ndefinePlugin({ name: 1 });" });
  const checked = await execaNode(join(root, 'node_modules/typescript/bin/tsc'), {
    cwd: dir,
    reject: false,
    lines: true,
  });
  expect(checked.stdout).toEqual([expect.stringMatching(/^src\/planted\.ts/)]);
});

test('a folder that holds work, or a name that npm refuses, is left as it was', async () => {
  const box = sandbox();
  const dir = box.write('busy', { 'README.md': 'mine' });
  expect(await box.tenon(['plugin', 'new', dir])).toMatchObject({ code: 1, stderr: expect.stringContaining('empty') });
  expect([readdirSync(dir), readFileSync(join(dir, 'README.md'), 'utf8')]).toEqual([['README.md'], 'mine']);

  const misnamed = await box.tenon(['plugin', 'new', 'x', '--name', 'Not OK']);
  expect(misnamed).toMatchObject({ code: 1, stderr: expect.stringContaining('--name') });
  expect(existsSync(join(box.project, 'x'))).toBe(false);
});
