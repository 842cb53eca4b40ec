import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { answering, installBox } from './helpers.js';
import { startRegistry } from './registry.js';

let registry: Awaited<ReturnType<typeof startRegistry>>;
const pluginJson = (name, version, more) => ({
  name,
  version,
  type: 'module',
  plugin: { entry: './index.js' },
  ...more,
});
const using = (dependency) => answering("' + value + '", '', `import value from '${dependency}';`);

beforeAll(async () => {
  registry = await startRegistry();
  await registry.publish(
    { name: 'helper', version: '1.0.0', type: 'module', dependencies: { '@tenon/sdk': '^0.1.0' } },
    { 'index.js': "import { z } from '@tenon/sdk'; export default z.string().parse('helped');" },
  );
  for (const version of ['1.0.0', '1.1.0']) {
    await registry.publish({ name: 'pinned', version }, { 'index.js': `module.exports = '${version}';` });
  }
  await registry.publish(pluginJson('by-url', '1.0.0'), { 'index.js': answering('fetched') });
  await registry.publish(
    { name: 'native', version: '1.0.0', scripts: { postinstall: 'node build.js' } },
    {
      'index.js': "module.exports = require('./built.js');",
      'build.js': `require('fs').writeFileSync('built.js', 'module.exports = "built"');`,
    },
  );
});
afterAll(() => registry.stop());

const NPMS = [
  ["Node's own npm", process.env.PATH],
  ['the latest npm', join(import.meta.dirname, '../node_modules/.bin') + delimiter + process.env.PATH],
];

function online(PATH = process.env.PATH) {
  const box = installBox();
  Object.assign(box.env, { PATH });
  box.write('.', { '.npmrc': registry.npmrc });
  return box;
}

it('installs a range, records its integrity, and updates within the range', async () => {
  const box = online();
  const publish = (version) => registry.publish(pluginJson('@acme/notes', version), { 'index.js': answering(version) });
  const integrity = await publish('1.0.0');

  const installed = await box.install('@acme/notes@^1', '--json');
  expect(installed.json()).toMatchObject({
    id: '@acme/notes',
    origin: { kind: 'npm', spec: '@acme/notes@^1', integrity },
  });
  expect(installed.stderr).toContain('Fetching @acme/notes@^1');

  await publish('1.1.0');
  await publish('2.0.0');
  const updated = await box.plugin('update', 'notes', '--json');
  expect(updated.json().plugins).toMatchObject([{ outcome: 'updated', previousVersion: '1.0.0', version: '1.1.0' }]);
  expect(await box.which()).toBe('1.1.0');
});

it("uses the user's login, and passes on npm's reason without it", async () => {
  const box = online();
  await registry.publish(pluginJson('@private/notes', '1.0.0'), { 'index.js': answering('private') });
  const refused = await box.install('@private/notes', '--json');
  expect(refused.json().error).toMatchObject({ code: 'fetch_failed', message: expect.stringContaining('E401') });
  expect(box.copies()).toEqual([]);

  box.write('.', { '.npmrc': registry.npmrc + registry.login });
  await box.install('@private/notes');
  expect(await box.which()).toBe('private');
});

it("fetches neither the SDK nor devDependencies, and ignores the package's .npmrc", async () => {
  const box = online();
  const json = {
    dependencies: { '@tenon/sdk': '^0.1.0', helper: '^1', local: 'file:../local' },
    devDependencies: { '@tenon/testing': 'workspace:*', 'on-no-registry': '1' },
  };
  box.write('local', { 'package.json': { name: 'local', version: '1.0.0' } });
  const files = { '.npmrc': `registry=${registry.url}elsewhere/\n` };
  const installed = await box.install(box.notes(using('helper'), { json, files }));

  expect(installed).toMatchObject({ code: 0 });
  expect(await box.which()).toBe('helped');
  const dir = join(box.home, 'plugins/notes');
  expect(box.readJson(dir, 'package.json')).toMatchObject(json);
  expect(box.readJson(dir, 'node_modules/local/package.json').name).toBe('local');
  expect(existsSync(join(dir, 'node_modules/@tenon/sdk'))).toBe(false);
});

describe.each(NPMS)('with %s', (_name, PATH) => {
  it('lists the script that a dependency needs, and runs it only with --allow-scripts', async () => {
    const box = online(PATH);
    const source = box.notes(using('native'), { json: { dependencies: { native: '1' } } });

    const refused = await box.install(source);
    expect(refused.code).toBe(1);
    expect(refused.stderr).toContain('native (postinstall): node build.js');
    expect(refused.stderr).toContain('--allow-scripts');

    await box.install(source, '--allow-scripts');
    expect(await box.which()).toBe('built');
  });

  it('runs no script of a dependency from git or a folder, and says how to have npm allow one', async () => {
    const box = online(PATH);
    const scripted = (name) =>
      box.write(name, {
        'package.json': { name, version: '1.0.0', scripts: { prepare: 'node mark.js', postinstall: 'node mark.js' } },
        'mark.js': box.mark(name),
      });
    box.commit(scripted('from-git'));
    const dependencies = {
      'from-git': `git+${pathToFileURL(join(box.root, 'from-git'))}`,
      'from-folder': `file:${scripted('from-folder')}`,
    };
    const source = box.notes(answering('v1'), { json: { dependencies } });
    box.env.npm_config_allow_git = 'none';
    const refused = await box.install(source, '--json');
    expect(refused.json().error.hint).toContain('npm_config_allow_git=all');

    box.env.npm_config_allow_git = 'all';
    const installed = await box.install(source, '--json');

    expect(installed.json().skippedScripts).toContainEqual({
      package: 'from-git',
      event: 'prepare',
      command: 'node mark.js',
    });
    expect(box.takeMarks()).toEqual([]);
  });

  it.each([
    ['npm-shrinkwrap.json', '1.0.0'],
    ['package-lock.json', '1.1.0'],
  ])('with an %s that pins 1.0.0, installs %s', async (file, version) => {
    const box = online(PATH);
    const json = { dependencies: { pinned: '^1' } };
    const lock = { lockfileVersion: 3, packages: { '': json, 'node_modules/pinned': { version: '1.0.0' } } };
    await box.install(box.notes(using('pinned'), { json, files: { [file]: lock } }));
    expect(await box.which()).toBe(version);
  });

  it('installs the URL of a tarball', async () => {
    const box = online(PATH);
    // Under another name than the registry's, whose own tarballs npm always allows.
    box.write('.', { '.npmrc': registry.npmrc.replace('127.0.0.1', 'localhost') });
    await box.install(`${registry.url}by-url/-/by-url-1.0.0.tgz`);
    expect(await box.which()).toBe('fetched');
  });
});

it.each([
  ['on-no-registry', '1', 'E404'],
  ['sibling', 'workspace:*', 'sibling@workspace:*'],
])('names a dependency that cannot be installed: %s', async (name, range, words) => {
  const box = online();
  const refused = await box.install(
    box.notes(answering('v1'), { json: { dependencies: { [name]: range } } }),
    '--json',
  );
  expect(refused.json().error).toMatchObject({ code: 'dependencies_failed', message: expect.stringContaining(words) });
  expect([...box.links(), ...box.copies()]).toEqual([]);
});
