import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from '@tenon/core';
import { isTrusted } from '@tenon/core/internal';
import { defineSettings, z } from '@tenon/sdk';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { tool } from '../support/host.js';
import { pluginSource, sandbox, toolSource } from '../support/sandbox.js';
import { openConsole } from './support.js';

const notified = (box) => `hooks: { onEnable() { ${box.mark('on')} }, onDisable() { ${box.mark('off')} } }`;

async function stateWhere(events, matches) {
  for (;;) {
    const { state } = (await events.next()).value;
    if (state && matches(state)) return state;
  }
}

describe('the state', () => {
  test('comes from the manifest file until the host has started, and then follows the disk', async () => {
    const box = sandbox();
    box.userPlugin('notes', pluginSource("title: 'Notes', ui: { icon: 'book' }"));
    await inspect({ home: box.home });
    let release;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    const page = await openConsole(box, { projectPath: box.project, trust: () => held }, { wait: false });

    const first = await page.get('state');
    expect(first).toMatchObject({ live: false, plugins: [{ id: 'notes', name: 'Notes', ui: { icon: 'book' } }] });
    const events = page.lines('events');
    expect((await events.next()).value.state.live).toBe(false);
    release(true);
    const live = await stateWhere(events, (state) => state.live);
    expect(live.project).toEqual({ path: box.project, trusted: true });
    expect(live.revision).toBeGreaterThan(first.revision);

    // No state and no tool changes here, so the host announces nothing.
    box.userPlugin('notes', pluginSource("title: 'Notes', ui: { icon: '📓' }"));
    await stateWhere(events, ({ plugins }) => plugins[0].ui.icon === '📓');
  });

  test('is still served when the manifest file is damaged and the host cannot start', async () => {
    const box = sandbox();
    box.write(box.home, { 'manifest.json': { version: 2, plugins: [null] } });
    const page = await openConsole(box, { projectPath: join(box.root, 'gone') }, { wait: false });
    expect(await page.get('tools')).toMatchObject({ httpStatus: 503, error: { code: 'project_missing' } });
    expect(await page.get('state')).toMatchObject({
      live: false,
      plugins: [],
      problems: [{ code: 'project_missing' }],
    });
  });

  test('stays small with 100 plugins and 1,000 tools, whose schemas come on demand', async () => {
    const inputSchema = z.object({ word: z.string() });
    const plugins = Array.from({ length: 100 }, (_, p) => ({
      name: `plugin-${p}`,
      tools: Array.from({ length: 10 }, (_, t) => tool(`tool_${p}_${t}`, { inputSchema })),
    }));
    const page = await openConsole(sandbox(), { plugins });
    const state = await page.get('state');
    expect(state.plugins.map(({ toolCount }) => toolCount)).toEqual(Array(100).fill(10));
    expect(JSON.stringify(state).length).toBeLessThan(40_000);
    const { tools } = await page.get('tools');
    expect(tools.filter(({ name }) => name.startsWith('tool_'))).toHaveLength(1000);
    expect(JSON.stringify(tools)).not.toContain('inputSchema');
    expect(await page.get('tool', { name: 'tool_7_3' })).toMatchObject({
      plugin: 'plugin-7',
      inputSchema: { required: ['word'] },
    });
  });

  test('shows the order of hooks, with a guard that is down, and the requirements as a graph', async () => {
    const box = sandbox();
    box.userPlugin('broken', 'onToolCall(', { manifest: { kind: 'hooks' } });
    const needsKey = [{ kind: 'env', name: 'NO_SUCH_KEY', hint: 'Set it.' }];
    const page = await openConsole(box, {
      plugins: [
        { name: 'b', requirements: [{ kind: 'plugin', name: 'a' }], hooks: { onEvent() {}, onToolCall() {} } },
        {
          name: 'a',
          tools: [tool('t', { requirements: needsKey })],
          hooks: { onToolCall: { tools: ['t*'], handler() {} } },
        },
      ],
    });
    expect((await page.get('hooks')).hooks).toEqual([
      {
        hook: 'onToolCall',
        plugins: [
          { plugin: 'b', state: 'active', tools: true },
          { plugin: 'a', state: 'active', tools: ['t*'] },
          { plugin: 'broken', state: 'failed', tools: true },
        ],
      },
      { hook: 'onEvent', plugins: [{ plugin: 'b', state: 'active', tools: true }] },
    ]);
    const { nodes, edges } = await page.get('requirements');
    expect(nodes.map(({ id, state }) => [id, state])).toEqual([
      ['plugin:b', 'active'],
      ['plugin:a', 'active'],
      ['env:NO_SUCH_KEY', undefined],
    ]);
    expect(edges).toEqual([
      { from: 'plugin:b', to: 'plugin:a', met: true, optional: false },
      { from: 'plugin:a', to: 'env:NO_SUCH_KEY', met: false, optional: false, tool: 't', hint: 'Set it.' },
    ]);
    expect(await page.get('plugin', { plugin: 'broken' })).toMatchObject({
      guard: true,
      problems: [{ code: 'import_failed' }],
    });
  });
});

describe('managing plugins', () => {
  test('a switch runs onEnable and onDisable once each, and leaves off a guard that cannot start', async () => {
    const box = sandbox();
    box.userPlugin('notes', pluginSource(`tools: [${toolSource('find')}], ${notified(box)}`));
    box.userPlugin('guard', pluginSource("hooks: { onToolCall() {}, onInit() { throw new Error('no rules'); } }"));
    box.userConfig({ plugins: { guard: { enabled: false } } });
    const page = await openConsole(box);
    const turn = (plugin, enabled) => page.post('plugin/enabled', { plugin, enabled });

    await Promise.all([turn('notes', false), turn('notes', false)]);
    expect((await page.call('find')).outcome).not.toBe('ok');
    await Promise.all([turn('notes', true), turn('notes', true)]);
    expect(box.takeMarks()).toEqual(['off', 'on']);

    expect(await turn('guard', true)).toMatchObject({
      httpStatus: 409,
      problems: [{ message: expect.stringContaining('no rules') }],
    });
    expect(await page.states()).toEqual({ guard: 'disabled', notes: 'active' });
    expect((await page.call('find')).outcome).toBe('ok');
  });

  test('installs a folder, asks before an upload replaces it, and uninstalls', async () => {
    const box = sandbox();
    const source = (text) => pluginSource(`tools: [${toolSource('find', `() => '${text}'`)}], ${notified(box)}`);
    const folder = box.pluginAt('source', 'notes', source('from the folder'));
    const json = { ...box.readJson(folder, 'package.json'), version: '2.0.0' };
    const zip = zipSync({ 'package.json': strToU8(JSON.stringify(json)), 'index.js': strToU8(source('from the zip')) });
    const page = await openConsole(box);
    const found = async () => (await page.call('find')).result.content[0].text;
    const upload = (name, action, bytes = zip) => page.run(`plugin/upload?name=${name}`, bytes, () => ({ action }));

    const installed = await page.run('plugin/install', { source: folder });
    expect(installed.result).toMatchObject({ plugin: { id: 'notes', state: 'active', toolCount: 1 }, leftOff: false });
    expect(installed.progress).not.toEqual([]);
    expect(box.takeMarks()).toEqual(['on']);

    expect(await upload('notes.zip', 'decline')).toMatchObject({
      questions: [{ kind: 'takeover', plugin: 'notes', from: folder, to: 'notes.zip' }],
      error: { code: 'install_refused' },
    });
    expect((await upload('..%2Fnotes.zip', 'accept')).error.code).toBe('source_invalid');
    expect((await upload('notes.zip', 'accept', strToU8('no zip'))).error.code).toBe('archive_invalid');
    expect(await found()).toBe('from the folder');
    expect((await upload('notes.zip', 'accept')).result).toMatchObject({
      previousVersion: '1.0.0',
      plugin: { version: '2.0.0' },
    });
    expect(await found()).toBe('from the zip');
    expect((await upload('notes.zip', 'decline')).questions).toHaveLength(1);

    expect((await page.post('plugin/uninstall', { plugin: 'notes' })).httpStatus).toBe(200);
    expect(box.takeMarks()).toEqual(['off']);
    expect(await page.states()).toEqual({});
  });

  test("runs none of a project's code, whatever the page asks, until the person trusts it", async () => {
    const box = sandbox();
    const ui = "ui: { widgets: [{ id: 'w', type: 'stat', title: 'W', tool: 'own' }] }";
    box.projectPlugin(
      'theirs',
      pluginSource(`tools: [${toolSource('own')}], ${ui}, ${notified(box)}`, box.mark('imported')),
    );
    const start = box.write('start', { 'package.json': {} });
    const page = await openConsole(box, { projectPath: start });

    expect((await page.post('project', { path: join(box.root, 'gone') })).httpStatus).toBe(404);
    expect((await page.post('project/trust', { path: box.project, trusted: true })).httpStatus).toBe(409);
    expect((await page.post('project', { path: box.project })).project).toEqual({ path: box.project, trusted: false });
    for (const enabled of [false, true]) await page.post('plugin/enabled', { plugin: 'theirs', enabled });
    expect((await page.get('settings', { plugin: 'theirs' })).httpStatus).toBe(409);
    expect((await page.post('widget', { plugin: 'theirs', widget: 'w' })).httpStatus).toBe(409);
    await page.post('reload');
    expect((await page.call('own')).outcome).toBe('unknown_tool');
    expect(await page.states()).toEqual({ theirs: 'untrusted' });
    expect(box.takeMarks()).toEqual([]);

    await page.post('project/trust', { path: box.project, trusted: true });
    expect(isTrusted(box.home, box.project)).toBe(true);
    expect((await page.call('own')).outcome).toBe('ok');
    await page.post('project/trust', { path: box.project, trusted: false });
    expect(await page.states()).toEqual({ theirs: 'untrusted' });
  });
});

describe('settings', () => {
  const settings = defineSettings({
    credentials: { token: z.string().min(10) },
    config: { limit: z.number().max(50).default(20) },
    projectConfig: { repo: z.string().optional() },
  });
  const valuesIn = ({ fields }) => Object.fromEntries(fields.map(({ key, value }) => [key, value]));

  test('are checked field by field, and a credential never comes back', async () => {
    const box = sandbox();
    const token = 'ghp_0123456789abcdef';
    const plugins = [{ name: 'hub', settings, tools: [tool('whoami', { handler: (_, ctx) => settings.read(ctx) })] }];
    const page = await openConsole(box, { plugins, projectPath: box.project, trust: () => false });
    const save = (change) => page.post('settings', { plugin: 'hub', ...change });

    const refused = await save({ values: { token: 'short', limit: 51, repo: 'a/b', limt: 1 } });
    expect(refused.httpStatus).toBe(422);
    expect(Object.keys(refused.fields).sort()).toEqual(['limit', 'limt', 'repo', 'token']);
    expect(refused.fields.repo).toContain('not trusted');
    expect((await save({ values: { token, limit: 51 } })).fields).toEqual({ limit: expect.stringContaining('50') });
    expect(existsSync(join(box.home, 'credentials.json'))).toBe(false);

    const saved = await save({ values: { token, limit: 5, repo: 'a/b' }, global: true });
    expect(valuesIn(saved)).toEqual({ token: saved.mask, limit: 5, repo: 'a/b' });
    expect(valuesIn(await save({ values: { token: saved.mask }, unset: ['limit'] })).limit).toBe(20);
    expect(box.readJson(box.home, 'credentials.json').plugins.hub.settings).toEqual({ token });

    const call = await page.call('whoami');
    expect(call.outcome).toBe('ok');
    const reads = await Promise.all([
      page.get('state'),
      ...['plugin', 'settings'].map((path) => page.get(path, { plugin: 'hub' })),
    ]);
    expect(JSON.stringify([call, reads, page.log])).not.toContain(token);
  });

  test('can be given to a guard that is off for want of them', async () => {
    const box = sandbox();
    const prelude =
      "import { defineSettings } from '@tenon/sdk'; const settings = defineSettings({ config: { rules: z.string() } });";
    box.userPlugin(
      'guard',
      pluginSource('settings, hooks: { onToolCall() {}, onInit: (ctx) => settings.read(ctx) }', prelude),
    );
    box.userConfig({ plugins: { guard: { enabled: false } } });
    const page = await openConsole(box);

    expect((await page.post('plugin/enabled', { plugin: 'guard', enabled: true })).httpStatus).toBe(409);
    expect((await page.get('settings', { plugin: 'guard' })).fields).toMatchObject([
      { key: 'rules', required: true, source: 'unset' },
    ]);
    await page.post('settings', { plugin: 'guard', values: { rules: 'all' } });
    expect(await page.states()).toEqual({ guard: 'disabled' });
    await page.post('plugin/enabled', { plugin: 'guard', enabled: true });
    expect(await page.states()).toEqual({ guard: 'active' });
  });
});
