import {
  existsSync,
  mkdtempSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmSync,
  symlinkSync,
  utimesSync,
} from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { installPlugin, userPlugins } from '@tenon/installer';
import { expect, it, onTestFinished } from 'vitest';
import { startHost } from '../support/host.js';
import { connect } from '../support/mcp-client.js';
import { answering, BROKEN, installBox } from './helpers.js';

async function withNotes(source = answering('v1')) {
  const box = installBox();
  expect((await box.install(box.notes(source))).code).toBe(0);
  return box;
}

it.each([
  ['does not load', BROKEN, 'broken at import'],
  ['cannot start', answering('v2', "hooks: { onInit() { throw new Error('no luck'); } }"), 'no luck'],
])('keeps the old version when an update %s', async (_, source, cause) => {
  const box = await withNotes();
  const copies = box.copies();
  box.notes(source);
  expect(await box.plugin('update', 'notes')).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
  expect(await box.which()).toBe('v1');
  expect(box.copies()).toEqual(copies);
});

it('keeps the old version through kill -9 halfway, and clears up on the next run', async () => {
  const box = await withNotes();
  box.notes(answering('v2', '', "console.error('importing'); await new Promise((go) => setTimeout(go, 60_000));"));
  const update = box.start(['plugin', 'update']);
  await expect.poll(() => update.output.stderr, { timeout: 30_000 }).toContain('importing');
  update.child.kill('SIGKILL');
  await update.done;
  expect(await box.which()).toBe('v1');
  expect(box.copies()).toHaveLength(2);

  box.notes(answering('v1'));
  expect((await box.plugin('update')).stdout).toContain('up to date');
  expect(box.copies()).toHaveLength(1);
});

it.each([
  ['before', 'v1'],
  ['after', 'v2'],
])('has a whole version and its own record after kill -9 just %s the swap', async (when, version) => {
  const box = await withNotes();
  const record = () => readFileSync(`${join(box.home, 'plugins/notes')}/../.source.json`, 'utf8');
  const before = record();
  box.notes(answering('v2'));
  box.write('.', {
    'die.cjs': `
      const fs = require('node:fs');
      const { renameSync } = fs;
      fs.renameSync = (from, to) => {
        if (!to.endsWith('plugins/notes')) return renameSync(from, to);
        if (${when === 'after'}) renameSync(from, to);
        process.kill(process.pid, 'SIGKILL');
      };`,
  });
  const killed = await box.tenon(['plugin', 'update'], { env: { NODE_OPTIONS: `--require ${box.root}/die.cjs` } });
  expect(killed.code).toBe(null);
  expect(await box.which()).toBe(version);
  expect(record() === before).toBe(version === 'v1');

  // Spares the wait for the dead run's lock to go stale.
  utimesSync(join(box.home, 'installed.lock'), 0, 0);
  expect((await box.plugin('update')).code).toBe(0);
  expect(await box.which()).toBe('v2');
  expect(box.links()).toEqual(['notes']);
});

it.runIf(existsSync('/dev/shm'))('updates when the temp folder is on another mount', async () => {
  const box = installBox();
  box.env.TMPDIR = mkdtempSync('/dev/shm/tenon-test-');
  onTestFinished(() => rmSync(box.env.TMPDIR, { recursive: true }));
  await box.install(box.notes(answering('v1')));
  box.notes(answering('v2'));
  await box.plugin('update');
  expect(await box.which()).toBe('v2');
  expect(isAbsolute(readlinkSync(join(box.home, 'plugins/notes')))).toBe(false);
});

it('serves an update to a connected client, and keeps the old files for a while', async () => {
  const box = await withNotes();
  const [old] = box.copies();
  const { call } = await connect(box);
  const answer = async () => (await call('which', {})).content[0].text;
  expect(await answer()).toBe('v1');
  box.notes(answering('v2'));
  await box.plugin('update');
  await expect.poll(answer, { timeout: 30_000 }).toBe('v2');

  await box.plugin('update');
  expect(box.copies()).toContain(old);
  utimesSync(join(box.home, 'installed', old), 0, 0);
  await box.plugin('update');
  expect(box.copies()).not.toContain(old);
});

it('lets installs run at once', async () => {
  const box = installBox();
  const sources = ['notes', 'notes', 'one', 'two'].map((name, i) => box.pluginAt(`source-${i}`, name, answering(name)));
  const runs = await Promise.all(sources.map((source) => box.install(source)));
  expect(runs.map(({ code }) => code)).toEqual([0, 0, 0, 0]);
  expect(Object.values(await box.plugins()).map(({ id, state }) => `${id} ${state}`)).toEqual([
    'notes active',
    'one active',
    'two active',
  ]);
});

it.each(['../../escape', '@acme/..', '.hidden', 'a/b', 'node_modules'])('refuses a package named %s', async (name) => {
  const box = installBox();
  const refused = await box.install(box.pluginAt('source', name, answering('v1')));
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining("cannot be a plugin's name") });
  expect([...box.links(), ...box.copies()]).toEqual([]);
});

it('refuses an update that has become another plugin', async () => {
  const box = await withNotes();
  box.pluginAt('source', 'other', answering('v2'));
  expect((await box.plugin('update', 'notes')).stderr).toContain('holds other, not notes');
  expect(box.links()).toEqual(['notes']);
});

it.each(['--registry=x', './absent', 'dist/absent.zip', 'absent.zip', ''])('takes "%s" for no source', async (text) => {
  const refused = await installBox().plugin('install', '--json', '--', text);
  expect(refused.json().error.code).toBe('source_invalid');
});

it('removes no installed copy while the plugins folder is a broken link', async () => {
  const box = await withNotes();
  const [plugins, away] = [join(box.home, 'plugins'), join(box.root, 'away')];
  const copies = box.copies();
  utimesSync(join(box.home, 'installed', copies[0]), 1, 1);
  renameSync(plugins, away);
  symlinkSync(join(box.root, 'unmounted'), plugins, 'junction');

  const other = box.pluginAt('other', 'other', answering('other'));
  const refusal = await installPlugin(other, { home: box.home }).catch((error) => error);
  expect({ code: refusal.code, copies: box.copies() }).toEqual({ code: 'broken_link', copies });
});

it('finds the same plugins in the plugins folder as a host does', async () => {
  const box = installBox();
  const plugins = join(box.home, 'plugins');
  box.pluginAt(join(plugins, '@acme/notes'), 'notes', answering('v1'));
  box.write(plugins, { '@acme/bare/index.js': '', '@acme/__MACOSX/bare': '', 'loose.js': '' });
  symlinkSync(join(box.root, 'gone'), join(plugins, 'lost'), 'junction');

  const idsOf = (found) => found.map(({ id }) => id).sort();
  expect(idsOf(userPlugins(box.home))).toEqual(['@acme/bare', 'lost', 'notes']);
  expect(idsOf((await startHost({ home: box.home })).plugins())).toEqual(['@acme/bare', 'lost', 'notes']);
});
