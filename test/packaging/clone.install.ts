import { execa } from 'execa';
import { expect, test } from 'vitest';
import { commitWorkingTree, newFolder } from './outside.js';

test('`npm start` sets up a fresh clone with stdout clean, and says nothing the second time', async () => {
  const clone = newFolder();
  await execa`git clone ${await commitWorkingTree()} ${clone}`;
  const run = execa({ cwd: clone, env: { TENON_HOME: newFolder() } });

  const first = await run`npm start -s -- plugin list --json`;
  expect(JSON.parse(first.stdout).plugins).toContainEqual(
    expect.objectContaining({ id: 'tenon-plugin-greeting', state: 'active' }),
  );
  expect(first.stderr).toContain('Building Tenon');

  expect(await run`npm start -s`).toMatchObject({ stderr: '', stdout: expect.stringContaining('Bonjour, Ada!') });
  expect(await run`git status --porcelain`).toMatchObject({ stdout: '' });
});
