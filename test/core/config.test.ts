import { execFile } from 'node:child_process';
import { lstatSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { createHost } from '@tenon/core';
import { setPluginEnabled } from '@tenon/core/internal';
import { describe, expect, it } from 'vitest';
import { textOf, tool } from '../support/host.js';
import { pluginSource, sandbox } from '../support/sandbox.js';
import { DENY_ALL, echoPlugin, hostIn } from './helpers.js';

const configPath = (box) => join(box.home, 'config.json');
const savedConfig = (box) => readFileSync(configPath(box), 'utf8');
const switches = (values) => ({
  plugins: Object.fromEntries(Object.entries(values).map(([id, enabled]) => [id, { enabled }])),
});
const statesIn = async (box, ...names) => (await hostIn(box, { plugins: names.map((name) => ({ name })) })).states();

const COMMENTED = `// My plugins, à la carte.
{
  /* Too noisy. */
  "plugins": {
    "notes": { "enabled": false }, // until Friday
  },
  "groups": ["extra"], // for work
}
`;

const SAVED_AS = {
  'UTF-8': (text) => text,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'UTF-8 with a BOM': (text) => `\uFEFF${text}`,
  'UTF-16LE': (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
};

describe('layers', () => {
  it("put the option over the user's config, and that over the project's", async () => {
    const box = sandbox();
    for (const name of ['a', 'b', 'c']) box.projectPlugin(name, pluginSource(''));
    box.projectConfig(switches({ a: false, b: false, c: true }));
    box.userConfig(switches({ b: true, c: true }));
    const host = await hostIn(box, { config: switches({ c: false }) });
    expect(host.states()).toEqual({ a: 'disabled', b: 'active', c: 'disabled' });
  });

  it("add up groups, with a project's only once it is trusted", async () => {
    const box = sandbox();
    box.userConfig({ groups: ['user'] });
    box.projectConfig({ groups: ['project'] });
    const tools = ['option', 'user', 'project', 'nobody'].map((group) => tool(group, { group }));
    const options = { plugins: [{ name: 'p', tools }], config: { groups: ['option'] } };
    expect((await hostIn(box, options)).toolNames()).toEqual(['option', 'user', 'project']);
    expect((await hostIn(box, { ...options, trust: () => false })).toolNames()).toEqual(['option', 'user']);
  });

  it.each([true, false])("let no project set a limit, or a switch of the user's to %s", async (enabled) => {
    const box = sandbox();
    box.userPlugin('mine', pluginSource("hooks: { onToolCall: { tools: ['other'], handler() {} } }"));
    if (enabled) box.userConfig(switches({ mine: false }));
    box.projectConfig({ maxResultChars: 1, ...switches({ mine: enabled }) });
    const host = await hostIn(box, { plugins: [echoPlugin().plugin] });
    expect(host.states().mine).toBe(enabled ? 'disabled' : 'active');
    expect(textOf(await host.callTool('echo', { n: 1 }))).toBe('{"n":1}');
    expect(host.problems().map(({ code }) => code)).toEqual(['config_ignored', 'config_ignored']);
  });

  it('warn of an unknown key with its line and the nearest name, and let calls run', async () => {
    const box = sandbox();
    box.userConfig('{\n  "grups": []\n}');
    const host = await hostIn(box, { plugins: [echoPlugin().plugin] });
    expect(host.log).toEqual([expect.stringMatching(/config\.json:2.*grups.*"groups"/)]);
    expect((await host.runTool('echo')).outcome).toBe('ok');
  });

  it('reject a bad config option', async () => {
    await expect(createHost({ config: { hookTimeoutMs: -1 } })).rejects.toThrow(/hookTimeoutMs/);
  });
});

describe.each(Object.entries(SAVED_AS))('a config saved as %s', (_, save) => {
  it('is read, and keeps its comments through edits', async () => {
    const box = sandbox();
    box.userConfig(save(COMMENTED));
    expect(await statesIn(box, 'notes', '@a/b.c')).toEqual({ notes: 'disabled', '@a/b.c': 'active' });
    await setPluginEnabled(box.home, 'notes', true);
    await setPluginEnabled(box.home, '@a/b.c', false);
    expect(await statesIn(box, 'notes', '@a/b.c')).toEqual({ notes: 'active', '@a/b.c': 'disabled' });
    for (const kept of ['// My plugins, à la carte.', '/* Too noisy. */', '}, // until Friday', '], // for work']) {
      expect(savedConfig(box)).toContain(kept);
    }
    expect(new Set(savedConfig(box).match(/\r?\n/g)).size).toBe(1);
  });

  it('has its error placed on the right line', async () => {
    const box = sandbox();
    box.userConfig(save(COMMENTED.replace('false', 'flase')));
    expect((await hostIn(box)).problems()[0].message).toContain(`${configPath(box)}:5:`);
  });
});

describe('a config that cannot be used', () => {
  const BAD = [
    ['a missing comma', '{\n"groups": []\n"plugins": {}\n}', 'config.json:3:'],
    ['a wrong type', '{\n"plugins": {\n"notes": { "enabled": "no" }\n}\n}', 'config.json:3:'],
    ['a repeated key', '{\n"require": ["a"],\n"require": []\n}', 'config.json:3:'],
    ['a list at the top', '[]', 'config.json:1:'],
    ['a newer format', '{ "version": 2 }', 'format 2'],
  ];

  it.each(BAD)('stops calls, imports nothing and is never overwritten: %s', async (_, text, where) => {
    const box = sandbox();
    const { plugin, runs } = echoPlugin();
    box.userConfig(text);
    box.userPlugin('notes', pluginSource('', box.mark('imported')));
    const host = await hostIn(box, { plugins: [plugin] });
    expect(textOf(await host.callTool('echo'))).toContain(where);
    expect(host.problems()).toMatchObject([{ code: 'config_invalid', blocksCalls: true }]);
    expect([runs, box.takeMarks()]).toEqual([[], []]);
    await expect(setPluginEnabled(box.home, 'notes', false)).rejects.toThrow(where);
    expect(savedConfig(box)).toBe(text);
  });

  it.each([true, false])('stops calls in a project too, since it may hold a require (trusted: %s)', async (trusted) => {
    const box = sandbox();
    box.projectConfig('{\n"require": ["team"\n}');
    const host = await hostIn(box, { plugins: [echoPlugin().plugin], trust: () => trusted });
    expect(textOf(await host.callTool('echo'))).toContain(`${join(box.project, '.tenon', 'config.json')}:3:`);
  });

  it('is not read by a host with no home', async () => {
    const box = sandbox();
    box.userConfig('{');
    box.userPlugin('guard', pluginSource(DENY_ALL));
    const host = await hostIn(box, { home: undefined, env: box.env, plugins: [echoPlugin().plugin] });
    expect((await host.runTool('echo')).outcome).toBe('ok');
  });
});

describe('setPluginEnabled', () => {
  it('creates the home and a config with a format version', async () => {
    const box = sandbox();
    await setPluginEnabled(box.home, 'notes', false);
    expect(box.readJson(configPath(box))).toEqual({ version: 1, ...switches({ notes: false }) });
  });

  it.each(['', '// Nothing yet.', '{\n  // Nothing yet.\n}', '{ "plugins": { "notes": { /* Nothing yet. */ } } }'])(
    'adds to a config that holds only %j',
    async (text) => {
      const box = sandbox();
      box.userConfig(text);
      await setPluginEnabled(box.home, 'notes', false);
      expect(await statesIn(box, 'notes')).toEqual({ notes: 'disabled' });
      expect(savedConfig(box).includes('Nothing yet.')).toBe(text !== '');
    },
  );

  it('writes through a link', async () => {
    const box = sandbox();
    const real = join(box.write('dotfiles', { 'tenon.json': {} }), 'tenon.json');
    mkdirSync(box.home);
    symlinkSync(real, configPath(box));
    await setPluginEnabled(box.home, 'notes', false);
    expect(lstatSync(configPath(box)).isSymbolicLink()).toBe(true);
    expect(box.readJson(real)).toEqual(switches({ notes: false }));
  });

  it('loses no edit when several processes write at once', async () => {
    const box = sandbox();
    const script = `import { setPluginEnabled } from '@tenon/core/internal';
      const [home, ...ids] = process.argv.slice(1);
      await Promise.all(ids.map((id) => setPluginEnabled(home, id, false)));`;
    const batches = ['a', 'b', 'c'].map((writer) => Array.from({ length: 6 }, (_, n) => `${writer}${n}`));
    const options = { cwd: import.meta.dirname, env: box.env };
    const write = (ids) =>
      promisify(execFile)(process.execPath, ['--input-type=module', '-e', script, box.home, ...ids], options);
    await Promise.all(batches.map(write));
    expect(Object.keys(box.readJson(configPath(box)).plugins).sort()).toEqual(batches.flat());
    expect(readdirSync(box.home)).toEqual(['config.json']);
  });
});
