import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from 'vitest';
import { commitWorkingTree, expectWorkingCommand, newFolder, npmInstall } from './outside.js';

// An install into a project takes the same steps, less the flags that npm leaks into `prepare`.
test('the command installs globally from a git URL', async () => {
  const prefix = newFolder();
  const url = `git+${pathToFileURL(await commitWorkingTree())}`;
  await npmInstall(newFolder(), ['--global', '--install-links', '--prefix', prefix, url]);
  await expectWorkingCommand(join(prefix, process.platform === 'win32' ? 'tenon' : 'bin/tenon'));
});
