import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { findProject } from '@tenon/core/internal';
import { expect, test } from 'vitest';
import { pluginSource, sandbox, toolSource } from '../support/sandbox.js';

const WORKSPACE = { 'package.json': { workspaces: ['a'] }, 'a/package.json': {} };

test.each([
  ['the nearest package.json', { 'package.json': {}, 'a/package.json': {} }, 'a'],
  ['an npm workspace root, over that', WORKSPACE, ''],
  ['a pnpm workspace root, over that', { 'pnpm-workspace.yaml': '', 'a/package.json': {} }, ''],
  ['a .tenon folder below, over a workspace', { ...WORKSPACE, 'a/.tenon/config.json': {} }, 'a'],
  ['a .tenon folder above, over a package.json', { '.tenon/config.json': {}, 'a/package.json': {} }, ''],
])('the project is %s', (_, files, expected) => {
  const box = sandbox();
  const top = box.write('top', { ...files, 'a/src/file': '' });
  expect(findProject(join(top, 'a/src'), box.home)).toBe(join(top, expected));
});

test('a package with no plugins of its own belongs to the one around it that has some, within one repository', () => {
  const box = sandbox();
  const source = pluginSource('');
  const inner = box.write(join(box.project, 'apps/web'), { 'package.json': {} });
  const found = () => findProject(inner, box.home);
  box.write(box.project, { 'apps/package.json': {} });
  expect(found()).toBe(inner);

  box.projectPlugin('guard', source);
  expect(found()).toBe(box.project);
  box.write(box.project, { '.git/HEAD': '' });
  expect(found()).toBe(box.project);
  box.write(inner, { '.git': 'gitdir: elsewhere' });
  expect(found()).toBe(inner);
  rmSync(join(inner, '.git'));

  box.write(inner, { 'package.json': { devDependencies: { own: '1.0.0' } } });
  box.pluginAt(join(inner, 'node_modules/own'), 'own', source);
  expect(found()).toBe(inner);
});

test("Tenon's home marks no project, whether or not it is the one in use", async () => {
  const box = sandbox();
  box.write('.tenon', { 'config.json': {} });
  for (const env of [{}, { TENON_HOME: undefined }]) {
    expect((await box.tenon(['doctor', '--json'], { env })).json().project.path).toBe(box.project);
  }
});

test("from a sub-package of a workspace, the root's guards apply", async () => {
  const box = sandbox();
  box.write(box.project, WORKSPACE);
  box.projectPlugin('guard', pluginSource(`hooks: { onToolCall: () => ({ action: 'deny', reason: 'Not here.' }) }`));
  box.userPlugin('tools', pluginSource(`tools: [${toolSource('work')}]`));
  const cwd = box.write(join(box.project, 'a/src'), { file: '' });

  expect((await box.tenon(['trust'], { cwd })).code).toBe(0);
  expect(await box.tenon(['call', 'work'], { cwd })).toMatchObject({
    code: 3,
    stderr: '✗ Denied by guard: Not here.\n',
  });
});
