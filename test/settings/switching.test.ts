import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { isInstalledBy, setTrusted } from '@tenon/core/internal';
import { describe, expect, test } from 'vitest';
import { DENY_ALL, deferred, hostIn, toolPlugin } from '../core/helpers.js';
import { textOf, tool } from '../support/host.js';
import { connect } from '../support/mcp-client.js';
import { CLI, pluginSource, sandbox } from '../support/sandbox.js';
import { CANARY, NOTES_TOOLS, shown, storeToken, storing, withSettings } from './helpers.js';

/** Two projects, each with a plugin and a value for the user's plugin. */
function twoProjects() {
  const box = sandbox();
  const hook = `onProjectSwitch: (ctx) => ctx.logger.info([ctx.previousProjectPath, ctx.projectPath, settings.read(ctx).board].join())`;
  box.userPlugin('notes', withSettings(`${NOTES_TOOLS}, hooks: { ${hook} }`));
  storeToken(box, CANARY);
  box.projectPlugin('first', toolPlugin('first'));
  box.projectConfig(storing('notes', { board: 'one' }));
  const other = box.write('other', {
    'package.json': { dependencies: { second: '1.0.0' } },
    '.tenon/config.json': storing('notes', { board: 'two' }),
  });
  box.pluginAt(join(other, 'node_modules/second'), 'second', toolPlugin('second', box.mark('imported')));
  return { ...box, other };
}

describe('switching projects', () => {
  test("swaps the project's plugins and settings, then fires onProjectSwitch once", async () => {
    const box = twoProjects();
    await setTrusted(box.home, box.other, true);
    const host = await hostIn(box);
    expect((await shown(host)).board).toBe('one');

    expect(await host.switchProject(box.other)).toMatchObject({ added: ['second'], removed: ['first'] });
    await host.switchProject(box.other);
    expect([host.toolNames(), (await shown(host)).board]).toEqual([['second', 'show', 'save'], 'two']);
    expect(host.log).toEqual([`info: [notes] ${box.project},${box.other},two`]);
  });

  test('grants no trust, unless the program says so', async () => {
    const box = twoProjects();
    const host = await hostIn(box);
    expect((await host.switchProject(box.other)).problems).toContainEqual(
      expect.objectContaining({ code: 'untrusted' }),
    );
    expect([host.states().second, (await shown(host)).board, box.takeMarks()]).toEqual(['untrusted', 'main', []]);

    await host.switchProject(box.other, { trust: true });
    expect([host.states().second, (await shown(host)).board]).toEqual(['active', 'two']);
  });

  test('to a folder that is not there changes nothing', async () => {
    const box = twoProjects();
    const host = await hostIn(box);
    await expect(host.switchProject(join(box.root, 'nowhere'))).rejects.toMatchObject({ code: 'project_missing' });
    expect(host.project.path).toBe(box.project);
  });

  test('leaves a running call in the project where it began', async () => {
    const box = twoProjects();
    const [began, gate] = [deferred(), deferred()];
    const handler = async (_, ctx) => {
      began.resolve();
      await gate.promise;
      return ctx.projectPath;
    };
    const host = await hostIn(box, { plugins: [{ name: 'p', tools: [tool('where', { handler })] }] });
    const running = host.callTool('where');
    await began.promise;
    await host.switchProject(box.other);
    gate.resolve();
    expect([textOf(await running), textOf(await host.callTool('where'))]).toEqual([box.project, box.other]);
  });
});

describe('tenon_switch_project', () => {
  test('always asks the person, and approval is not trust', async () => {
    const box = twoProjects();
    const host = await hostIn(box, { config: { groups: ['workflow'] } });
    const questions = [];
    const attempt = (answer) =>
      host.runTool(
        'tenon_switch_project',
        { path: '../other' },
        { onAsk: ({ reason }) => questions.push(reason) && answer },
      );

    expect(host.toolNames()).toContain('tenon_switch_project');
    expect([(await attempt(false)).outcome, host.project.path]).toEqual(['denied', box.project]);
    expect([(await attempt(true)).outcome, host.project]).toEqual(['ok', { path: box.other, trusted: false }]);
    expect(questions).toEqual([expect.stringContaining(box.other), expect.stringContaining(box.other)]);
  });

  test("cannot get away from a project's guard, and is absent from a host with a fixed project", async () => {
    const box = twoProjects();
    box.projectPlugin('guard', pluginSource(DENY_ALL));
    const outcome = async (options) =>
      (
        await (
          await hostIn(box, { onAsk: () => true, ...options })
        ).runTool('tenon_switch_project', { path: box.other })
      ).outcome;
    expect([await outcome(), await outcome({ fixedProject: true })]).toEqual(['denied', 'unknown_tool']);
  });

  test('is denied to a client that cannot ask the person', async () => {
    const box = twoProjects();
    const { call, toolNames } = await connect(box, { args: ['--trust'] });
    expect((await call('tenon_switch_project', { path: box.other })).isError).toBe(true);
    expect(await toolNames()).toEqual(['first', 'show', 'save']);
  });
});

test("a workspace's own Tenon trusts its packages, and no other folder below it", async () => {
  const box = sandbox();
  box.write(box.project, {
    'package.json': { workspaces: ['packages/*'] },
    'packages/app/package.json': { name: 'app' },
    'vendor/cloned/package.json': { name: 'cloned' },
    'packages/app/fixtures/nested/package.json': { name: 'nested' },
    'node_modules/.keep': '',
  });
  symlinkSync(join(CLI, '../..'), join(box.project, 'node_modules/tenon'), 'junction');
  const script = join(box.project, 'node_modules/tenon/bin/tenon.js');
  const folders = ['.', 'packages/app', 'vendor/cloned', 'packages/app/fixtures/nested'];
  const trusted = await Promise.all(folders.map((folder) => isInstalledBy(join(box.project, folder), script)));
  expect(trusted).toEqual([true, true, false, false]);
});

describe('onEnable and onDisable', () => {
  test('run once for each real change, between onInit and onShutdown', async () => {
    const box = sandbox();
    const hooks = ['onInit', 'onEnable', 'onDisable', 'onShutdown'].map((name) => `${name}() { ${box.mark(name)}; }`);
    box.userPlugin('p', pluginSource(`hooks: { ${hooks} }`));
    const marksOf = (verb) => box.tenon(['plugin', verb, 'p']).then(box.takeMarks);

    expect(await marksOf('enable')).not.toContain('onEnable');
    expect(await marksOf('disable')).toEqual(['onInit', 'onDisable', 'onShutdown']);
    expect(await marksOf('disable')).toEqual([]);
    expect((await marksOf('enable')).slice(-3)).toEqual(['onInit', 'onEnable', 'onShutdown']);
  });

  test('a failure is logged, and the switch stands', async () => {
    const box = sandbox();
    box.userPlugin(
      'p',
      pluginSource(`hooks: { onEnable() { throw new Error('up'); }, onDisable: () => new Promise(() => {}) }`),
    );
    box.userConfig({ hookTimeoutMs: 50 });
    for (const [verb, enabled, logged] of [
      ['disable', false, 'onDisable failed'],
      ['enable', true, 'onEnable failed'],
    ]) {
      expect(await box.tenon(['plugin', verb, 'p'])).toMatchObject({
        code: 0,
        stderr: expect.stringContaining(logged),
      });
      expect(box.readJson(box.home, 'config.json').plugins.p).toEqual({ enabled });
    }
  });
});
