// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are a config's placeholders
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { setPluginEnabled } from '@tenon/core/internal';
import { expect, test } from 'vitest';
import { pluginSource } from '../support/sandbox.js';
import { about, mountBox, PLAIN } from './helpers.js';

const schema = (file, version = '1.0.0') => `https://agent-plugins.org/schemas/${version}/${file}.schema.json`;

const files = (box, more = {}) => ({
  'plugin.json': { $schema: schema('plugin'), name: 'acme.kit', version: '2.0.0' },
  'skills/deploy/SKILL.md': '---\nname: deploy\ndescription: Deploy it.\n---\nSteps.',
  'package.json': { name: 'another-name', type: 'module' },
  'index.js': readFileSync(PLAIN),
  'mcp.json': {
    $schema: schema('mcp'),
    mcpServers: {
      db: {
        type: 'stdio',
        command: 'node',
        args: ['${PLUGIN_ROOT}/index.js', '${env:HOME}'],
        env: { MARKS: box.MARKS, STATE: '${PLUGIN_DATA}/db' },
      },
      ...more,
    },
  },
});

test('a folder gives its skills and its servers, a bad server costs only itself, and disabling it stops them', async () => {
  const box = mountBox();
  const dir = box.write(
    join(box.home, 'plugins/folder'),
    files(box, {
      escapes: { type: 'stdio', command: './../x' },
      expands: { type: 'stdio', command: '${PLUGIN_ROOT}/x' },
      clear: { type: 'streamable-http', url: 'http://mcp.invalid/' },
    }),
  );
  const host = await box.host();
  expect(host.plugins().map(({ id, state, problems }) => [id, problems[0]?.code ?? state])).toEqual([
    ['acme.kit', 'active'],
    ['acme.kit/db', 'active'],
    ...['escapes', 'expands', 'clear'].map((name) => [`acme.kit/${name}`, 'server_invalid']),
  ]);
  expect(host.skills.load('deploy').body).toBe('Steps.');
  const { cwd, args, env } = about(await host.callTool('db_about'));
  expect([cwd, args, env.PLUGIN_ROOT, env.STATE]).toEqual([dir, ['${env:HOME}'], dir, `${env.PLUGIN_DATA}/db`]);
  expect(existsSync(env.PLUGIN_DATA)).toBe(true);

  await setPluginEnabled(box.home, 'acme.kit', false);
  await host.reload();
  expect(host.plugins()[1]).toMatchObject({
    state: 'disabled',
    problems: [{ hint: 'Run: tenon plugin enable acme.kit' }],
  });
  await expect.poll(box.running, { timeout: 20_000 }).toEqual([]);
});

test('a broken mcp.json leaves the skills; an unknown version, nothing; a plugin.json of its own, a Tenon plugin', async () => {
  const box = mountBox();
  const put = (name, content) => box.write(join(box.home, 'plugins', name), content);
  put('broken', { ...files(box), 'mcp.json': '{' });
  put('future', { ...files(box), 'plugin.json': { $schema: schema('plugin', '9.0.0'), name: 'future' } });
  put('guard', { 'index.mjs': pluginSource('hooks: { onToolCall() {} }'), 'plugin.json': { name: 'rules' } });
  const host = await box.host();
  expect(host.states()).toEqual({
    'acme.kit': 'active',
    'acme.kit/mcp.json': 'failed',
    future: 'failed',
    guard: 'active',
  });
  expect([host.skills.list().length, box.pids()]).toEqual([1, []]);
});

test('plugin install takes such a folder, and uninstall takes its servers away', async () => {
  const box = mountBox();
  const installed = await box.tenon(['plugin', 'install', box.write('source', files(box)), '--json']);
  expect(installed.json()).toMatchObject({
    id: 'acme.kit',
    version: '2.0.0',
    skills: [{ name: 'deploy' }],
    servers: [{ id: 'acme.kit/db', state: 'active' }],
  });
  const { cwd } = about((await box.tenon(['call', 'db_about', '--json'])).json());
  expect(cwd).toBe(realpathSync(join(box.home, 'plugins/acme.kit')));
  await box.tenon(['plugin', 'uninstall', 'acme.kit']);
  expect(await box.plugins()).toEqual({});
});
