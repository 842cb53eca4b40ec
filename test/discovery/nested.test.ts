import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { setTrusted } from '@tenon/core/internal';
import guard from '@tenon/plugin-guard';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openConsole } from '../console/support.js';
import { startHost, textOf, tool } from '../support/host.js';
import { pluginSource, sandbox, toolSource } from '../support/sandbox.js';

const TEAM = pluginSource(
  `settings, hooks: { onToolCall: (ctx) =>
    ctx.call.name === settings.read(ctx).banned ? { action: 'deny', reason: 'Not in ' + ctx.projectPath } : undefined }`,
  `import { defineSettings } from '@tenon/sdk';
   const settings = defineSettings({ projectConfig: { banned: z.string().default('nothing') } });`,
);
const BANS_WORK = { plugins: { team: { settings: { banned: 'work' } } } };

/** A project with the guard `team`, and a subfolder that is a project too. */
function nested(outerConfig, innerConfig = {}) {
  const box = sandbox();
  box.projectPlugin('team', TEAM);
  box.projectConfig(outerConfig);
  const inner = box.write(join(box.project, 'apps/web'), { '.tenon/config.json': innerConfig });
  const plugins = [{ name: 'tools', tools: [tool('work')] }, guard];
  const start = (trusted) =>
    startHost({ home: box.home, projectPath: inner, plugins, trust: ({ path }) => trusted.includes(path) });
  return { box, inner, start };
}

test('the guards of the project around a project apply in it, with their settings, and it cannot turn them off', async () => {
  const { box, inner, start } = nested(BANS_WORK, { plugins: { team: { enabled: false } } });
  for (const trusted of [[box.project, inner], [box.project]]) {
    const host = await start(trusted);
    expect(host.project.path).toBe(inner);
    expect(textOf(await host.callTool('work'))).toBe(`Denied by team: Not in ${box.project}`);
  }
});

test('trust in a subfolder does not run the code around it, which is announced, and whose `require` holds', async () => {
  const { box, inner, start } = nested(BANS_WORK);
  const host = await start([inner]);
  expect(host.states().team).toBe('untrusted');
  expect(host.log.join()).toContain(`${box.project}, around this one, is untrusted, so its plugins are off: team`);
  expect((await host.runTool('work')).outcome).toBe('ok');

  box.projectConfig({ require: ['team'] });
  await host.reload();
  expect(textOf(await host.callTool('work'))).toContain(`tenon trust --project ${box.project}`);
});

test("each project's rules hold, with paths that start at that project", async () => {
  const rules = (...projectRules) => ({ plugins: { '@tenon/plugin-guard': { settings: { projectRules } } } });
  const { box, inner, start } = nested(
    rules({ action: 'deny', path: 'apps/web/db' }, { action: 'deny', path: './lib' }),
    rules({ action: 'allow', path: './db' }, { action: 'ask', path: './src' }),
  );
  const host = await start([box.project, inner]);
  const verdicts = ['db', 'src', 'lib', '../../lib'].map(
    async (dir) => (await host.judge({ name: 'Write', input: { file_path: join(inner, dir, 'a') } })).verdict,
  );
  expect(await Promise.all(verdicts)).toEqual(['deny', 'ask', 'allow', 'deny']);
});

test('a package that both projects list counts once, and the nearer setting wins', async () => {
  const { box, inner, start } = nested({ plugins: { team: { settings: { banned: 'other' } } } }, BANS_WORK);
  box.write(inner, { 'package.json': { dependencies: { team: '1.0.0' } } });
  const host = await start([box.project, inner]);
  expect(host.plugins('team')).toMatchObject([{ state: 'active' }]);
  expect(textOf(await host.callTool('work'))).toBe(`Denied by team: Not in ${inner}`);
  expect((await start([box.project])).plugins('team')).toMatchObject([{ state: 'active' }]);
});

test('a repository of its own is not under the project around it', async () => {
  const { box, inner, start } = nested({ require: ['team'] });
  box.write(inner, { '.git/HEAD': '' });
  expect((await (await start([inner])).runTool('work')).outcome).toBe('ok');
});

test('the command, in a package with plugins of its own, obeys the guard around it', async () => {
  const box = sandbox();
  box.projectPlugin('team', pluginSource(`hooks: { onToolCall: () => ({ action: 'deny', reason: 'No.' }) }`));
  const cwd = box.write(join(box.project, 'web'), { 'package.json': { dependencies: { own: '1.0.0' } } });
  const tools = `tools: [defineTool({ name: 'work', description: 'Works.', inputSchema: z.object({}), handler() {} })]`;
  box.pluginAt(join(cwd, 'node_modules/own'), 'own', pluginSource(tools));
  await setTrusted(box.home, box.project, true);
  expect(await box.tenon(['call', 'work', '--trust'], { cwd })).toMatchObject({ code: 3 });
});

test('a trusted project can stand alone, but not escape `require`', async () => {
  const { box, inner, start } = nested(BANS_WORK, { standalone: true });
  expect((await (await start([box.project])).runTool('work')).outcome).toBe('denied');
  const host = await start([box.project, inner]);
  expect([(await host.runTool('work')).outcome, host.problems()]).toEqual(['ok', []]);
  box.projectConfig({ require: ['team'] });
  await host.reload();
  expect((await host.runTool('work')).outcome).toBe('denied');
});

test('a project sets the `config` keys of its own plugins alone, so it cannot send a token of the others elsewhere', async () => {
  const box = sandbox();
  const source = (name) =>
    pluginSource(
      `settings, tools: [${toolSource(name, '(_, ctx) => [settings.read(ctx), ...settings.readEach(ctx).map((it) => it.values)].map((it) => it.url).join()')}]`,
      `import { defineSettings } from '@tenon/sdk';
       const settings = defineSettings({ config: { url: z.string().default('default') } });`,
    );
  const urls = (url) => ({ plugins: { outer: { settings: { url } }, inner: { settings: { url } } } });
  box.projectPlugin('outer', source('outer'));
  box.projectConfig(urls('a'));
  const inner = box.write(join(box.project, 'web'), {
    'package.json': { dependencies: { inner: '1.0.0' } },
    '.tenon/config.json': { plugins: { outer: urls('b').plugins.outer } },
  });
  box.pluginAt(join(inner, 'node_modules/inner'), 'inner', source('inner'));
  const host = await startHost({ home: box.home, projectPath: inner, trust: () => true });

  expect(textOf(await host.callTool('outer'))).toBe('a,a,a');
  expect(textOf(await host.callTool('inner'))).toBe('default,default,default');
  expect(JSON.stringify([host.problems(), host.plugins()])).toContain("the plugin's own project");
});

test('a folder that everyone writes to, such as the temp folder, is no project around those in it', async () => {
  const { box, inner, start } = nested({ require: ['absent'] });
  const outcome = async () => (await (await start([inner])).runTool('work')).outcome;
  expect(await outcome()).toBe('denied');
  chmodSync(box.project, 0o1777);
  expect(await outcome()).toBe('ok');
  chmodSync(box.project, 0o700);
  vi.stubEnv('TMPDIR', box.project);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(await outcome()).toBe('ok');
});

test('the console, in a trusted project, runs no code of an untrusted one around it', async () => {
  const box = sandbox();
  box.projectPlugin('theirs', pluginSource('hooks: { onInit() {} }', box.mark('ran')));
  const inner = box.write(join(box.project, 'web'), { '.tenon/config.json': {} });
  const page = await openConsole(box, { projectPath: inner });
  for (const enabled of [false, true]) await page.post('plugin/enabled', { plugin: 'theirs', enabled });
  expect([await page.states(), box.takeMarks()]).toEqual([{ theirs: 'untrusted' }, []]);
});
