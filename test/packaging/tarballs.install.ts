import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { filterProblems } from '@arethetypeswrong/core/problems';
import { execa } from 'execa';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { create, extract, list } from 'tar';
import { expect, inject, test } from 'vitest';
import { packagesIn, readManifest, root } from '../../scripts/lib/workspace.js';
import { newFolder, newProject, npmInstall } from './outside.js';

const tarballs = inject('tarballs').map((path) => ({ path, name: basename(path) }));

async function lint(path: string) {
  const tarball = new Uint8Array(readFileSync(path)).buffer;
  const { messages, pkg } = await publint({ pack: { tarball }, level: 'warning' });
  return messages.map((message) => formatMessage(message, pkg, { color: false }));
}

/** Are the types wrong, for the two ways in which an ES module is resolved? */
async function typeProblems(path: string) {
  const analysis = await checkPackage(createPackageFromTarballData(readFileSync(path)));
  if (!analysis.types) return ['no types'];
  return (['node16-esm', 'bundler'] as const).flatMap((resolutionKind) => filterProblems(analysis, { resolutionKind }));
}

test('there is a tarball of every package', () => {
  expect(tarballs).toHaveLength(packagesIn('packages').length);
});

test.each(tarballs)('$name passes publint, and has the licence, a README and no source', async ({ path }) => {
  expect(await lint(path)).toEqual([]);
  const files: string[] = [];
  await list({ file: path, onEntry: (entry) => files.push(entry.path) });
  expect(files).toEqual(expect.arrayContaining(['package/LICENSE', 'package/README.md']));
  expect(files.filter((file) => file.startsWith('package/src/'))).toEqual([]);
});

// `@tenon/core/internal` may change in any release, so a package works only with the core of its own.
test.each(tarballs)('$name depends on exactly its own version of our packages', async ({ path }) => {
  const cwd = newFolder();
  await extract({ file: path, cwd }, ['package/package.json']);
  const { dependencies = {} } = readManifest(join(cwd, 'package'));
  const { version } = readManifest(root);
  expect(Object.entries(dependencies).filter(([name, range]) => /^@tenon\//.test(name) && range !== version)).toEqual(
    [],
  );
});

// The command exports nothing.
test.each(tarballs.filter(({ name }) => !name.startsWith('tenon-cli-')))('$name has right types', async ({ path }) => {
  expect(await typeProblems(path)).toEqual([]);
});

test('both checks fail a package that is wrong', async () => {
  const exports = { default: './index.js', types: './index.d.ts' };
  const cwd = newFolder({
    'package/package.json': { name: 'wrong', version: '1.0.0', type: 'module', exports },
    'package/index.js': 'export {};',
    'package/index.d.ts': "export * from './missing.js';",
  });
  const file = join(cwd, 'wrong.tgz');
  await create({ cwd, file, gzip: true }, ['package']);
  expect(await lint(file)).not.toEqual([]);
  expect(await typeProblems(file)).not.toEqual([]);
});

test('the libraries’ tarballs install together, with none of them on a registry', async () => {
  const cwd = newProject({ 'main.js': "import '@tenon/agent'; import '@tenon/plugin-agent';" });
  const chosen = tarballs.filter(({ name }) => /^tenon-(sdk|core|agent|plugin-agent)-\d/.test(name));
  await npmInstall(
    cwd,
    chosen.map(({ path }) => path),
  );
  expect(await execa(process.execPath, ['main.js'], { cwd })).toMatchObject({ exitCode: 0, stderr: '' });
});
