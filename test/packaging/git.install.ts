import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { brokenLinksIn } from '../docs/links.js';
import { PAGES, readPage } from '../docs/pages.js';
import { commitWorkingTree, expectWorkingCommand, newFolder, npmInstall } from './outside.js';

// An install into a project takes the same steps, less the flags that npm leaks into `prepare`.
test('the command installs globally from a git URL, with its manual and all that this links to', async () => {
  const prefix = newFolder();
  const url = `git+${pathToFileURL(await commitWorkingTree())}`;
  await npmInstall(newFolder(), ['--global', '--install-links', '--allow-git=all', '--prefix', prefix, url]);
  await expectWorkingCommand(join(prefix, process.platform === 'win32' ? 'tenon' : 'bin/tenon'));

  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/tenon');
  const manual = PAGES.filter(({ name }) => /^(README|docs)/.test(name));
  expect(manual.flatMap(({ name }) => brokenLinksIn(readPage(join(installed, name))))).toEqual([]);
});
