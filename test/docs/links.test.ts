import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../scripts/lib/workspace.js';
import { sandbox } from '../support/sandbox.js';
import { brokenLinksIn, relativeLinksIn } from './links.js';
import { PAGES, proseOf, readPage } from './pages.js';

test.each(PAGES)('the relative links in $name lead somewhere', (page) => {
  expect(brokenLinksIn(page)).toEqual([]);
});

test('the links of the manual still lead somewhere in the command’s package', () => {
  const { project: copy } = sandbox();
  const cli = join(copy, 'packages/cli');
  for (const path of ['docs', 'packages/cli/README.md'])
    cpSync(join(root, path), join(copy, path), { recursive: true });
  execFileSync(process.execPath, [join(root, 'packages/cli/build/manual.js'), 'add'], { cwd: cli });
  const names = readdirSync(join(cli, 'docs')).filter((name) => name.endsWith('.md'));
  expect(names).toContain('architecture.md');
  expect(names.flatMap((name) => brokenLinksIn(readPage(join(cli, 'docs', name))))).toEqual([]);
});

test('the README links to every page under docs/', () => {
  const pages = PAGES.map(({ name }) => name.replaceAll('\\', '/')).filter((name) => name.startsWith('docs/'));
  expect(pages).toContain('docs/getting-started.md');
  expect(relativeLinksIn(proseOf('README.md'))).toEqual(expect.arrayContaining(pages));
});
