import { inspect } from '@tenon/core';
import { defineCommand, definePrompt, defineResource, defineTranscriber, z } from '@tenon/sdk';
import { testPlugin } from '@tenon/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startHost, textOf, tool } from '../support/host.js';
import { pluginSource, sandbox, toolSource } from '../support/sandbox.js';

const WAIT = { timeout: 20_000 };
const free = { name: 'free', tools: [tool('plain')] };
const pro = (more = {}) => ({ name: 'paid', tier: 'pro', tools: [tool('report')], ...more });
const infoOf = (host, id = 'paid') => host.plugins().find((plugin) => plugin.id === id);
const uncached = { license: { ttlMs: 0 } };

test('with no resolver a pro plugin is locked: described, never initialised, its tools absent', async () => {
  const onInit = vi.fn();
  const config = { license: { upgradeUrl: 'https://example.com/pro' } };
  const host = await startHost({ plugins: [pro({ hooks: { onInit } }), free], config });
  await host.start();

  expect(infoOf(host)).toMatchObject({ tier: 'pro', locked: true, state: 'locked', tools: [{ name: 'report' }] });
  expect(infoOf(host).problems).toMatchObject([{ code: 'locked', hint: 'Upgrade at https://example.com/pro' }]);
  expect(infoOf(host, 'free')).toMatchObject({ tier: 'free', locked: false, state: 'active' });
  expect(host.toolNames()).toEqual(['plain']);
  expect(textOf(await host.callTool('report'))).toMatch(/paid, which is locked.*"entitlement" option.*Upgrade at/);
  expect(onInit).not.toHaveBeenCalled();
});

test('the resolver is not asked without a pro plugin, nor for free tools, nor while its answer is fresh', async () => {
  const entitlement = vi.fn(() => true);
  const plain = await startHost({ plugins: [free], entitlement, config: uncached });
  await plain.callTool('plain');
  await plain.reload();
  expect(entitlement).not.toHaveBeenCalled();

  const mixed = await startHost({ plugins: [free, pro()], entitlement, config: uncached, startup: 'on-use' });
  await mixed.callTool('plain');
  expect(entitlement.mock.calls.map(([{ mayWait }]) => mayWait)).toEqual([false]);
  await mixed.callTool('report');
  expect(entitlement.mock.calls.map(([{ mayWait }]) => mayWait)).toEqual([false, true]);

  entitlement.mockClear();
  const cached = await startHost({ plugins: [pro(), pro({ name: 'second' })], entitlement });
  for (let i = 0; i < 5; i++) expect((await cached.runTool('report')).outcome).toBe('ok');
  expect(entitlement).toHaveBeenCalledOnce();
});

test('gaining entitlement starts a locked plugin and its dependants, with no call being made', async () => {
  let entitled = false;
  const onInit = vi.fn();
  const dependant = { name: 'addon', requirements: [{ kind: 'plugin', name: 'paid' }], tools: [tool('extra')] };
  const plugins = [pro({ hooks: { onInit } }), dependant];
  const host = await startHost({ plugins, entitlement: () => entitled, config: uncached });
  const changed = vi.fn();
  host.onToolsChanged(changed);
  expect(infoOf(host, 'addon').problems[0].message).toContain('paid, which is locked');

  entitled = true;
  await vi.waitFor(() => expect(changed).toHaveBeenCalled(), WAIT);
  expect(host.toolNames()).toEqual(['report', 'extra']);
  await vi.waitFor(() => expect(onInit).toHaveBeenCalledOnce(), WAIT);
});

test('after revocation every block stays listed and gives the upgrade message, and hooks keep running', async () => {
  let entitled = true;
  const about = { description: 'A block.', handler: () => 'paid for' };
  const onToolCall = vi.fn();
  const plugin = pro({
    prompts: [definePrompt({ name: 'brief', ...about })],
    resources: [defineResource({ name: 'sheet', uri: 'paid://sheet', ...about })],
    commands: [defineCommand({ name: 'export', inputSchema: z.object({}), ...about })],
    transcribers: [defineTranscriber({ name: 'ears', description: 'A block.', transcribe: () => 'ok' })],
    hooks: { onToolCall },
  });
  const host = await startHost({ plugins: [plugin, free], entitlement: () => entitled, config: uncached });
  const events = [];
  host.onChange((event) => events.push(event.type));
  const ears = await host.activate('transcriber');
  const told = ({ message, hint }) => `${message}. ${hint}`;
  const useAll = () =>
    Promise.all([
      host.runTool('report').then(({ outcome, result }) => (outcome === 'ok' ? 'ok' : textOf(result))),
      host.getPrompt('brief').then(({ message }) => message ?? 'ok'),
      host.readResource('paid://sheet').then(({ message }) => message ?? 'ok'),
      host.runCommand(['export']).then(({ outcome }) => outcome, told),
      ears.transcribe({}).catch(told),
    ]);
  expect(await useAll()).toEqual(Array(5).fill('ok'));

  entitled = false;
  onToolCall.mockClear();
  for (const text of await useAll()) expect(text).toMatch(/belongs to paid, which needs a pro licence. Upgrade/);
  expect(onToolCall).not.toHaveBeenCalled();
  await host.callTool('plain');
  expect(onToolCall).toHaveBeenCalledOnce();
  await host.reload();
  expect(host.toolNames()).toEqual(['report', 'plain']);
  expect(infoOf(host)).toMatchObject({ state: 'active', locked: true, problems: [{ code: 'locked' }] });
  await expect.poll(() => events, WAIT).toEqual(['plugin.changed']);

  entitled = true;
  expect(await useAll()).toEqual(Array(5).fill('ok'));
});

test('revocation spares a running plugin through an edit, but not its skills, nor one that comes later', async () => {
  const box = sandbox();
  let entitled = true;
  const source = (name) => pluginSource(`tier: 'pro', tools: [${toolSource(name)}]`);
  const files = { 'skills/audit.md': '---\nname: audit\ndescription: How to audit.\n---\nPaid advice.' };
  box.userPlugin('paid', source('report'), { files });
  const host = await startHost({ home: box.home, entitlement: () => entitled, config: uncached, startup: 'on-use' });
  expect(textOf(await host.callTool('load_skill', { name: 'audit' }))).toContain('Paid advice.');

  entitled = false;
  expect(textOf(await host.callTool('load_skill', { name: 'audit' }))).toContain('needs a pro licence');
  expect((await host.getPrompt('audit')).message).toContain('needs a pro licence');
  expect(() => host.skills.load('audit')).toThrow('needs a pro licence');
  box.userPlugin('paid', source('report_two'));
  box.userPlugin('later', source('other'));
  await host.reload();
  expect(host.states()).toEqual({ later: 'locked', paid: 'active' });
  expect(textOf(await host.callTool('report_two'))).toContain('needs a pro licence');
});

test('an edit that makes a running plugin pro locks it before its onInit', async () => {
  const box = sandbox();
  const source = (tier) => pluginSource(`tier: '${tier}', hooks: { onInit() { ${box.mark(tier)} } }`);
  box.userPlugin('paid', source('free'));
  const host = await startHost({ home: box.home, entitlement: () => false });
  await host.start();
  box.userPlugin('paid', source('pro'));
  await host.reload();
  expect(host.states()).toEqual({ paid: 'locked' });
  expect(box.takeMarks()).toEqual(['free']);
});

test.each([
  ['throws', () => Promise.reject(new Error('the database is down')), 'the database is down'],
  ['answers with nonsense', () => 'pro', 'must return true or false'],
])('a resolver that %s fails open, with one warning', async (_, entitlement, cause) => {
  const host = await startHost({ plugins: [pro()], entitlement, config: uncached });
  for (let i = 0; i < 3; i++) expect((await host.runTool('report')).outcome).toBe('ok');
  expect(host.log).toEqual([expect.stringMatching(new RegExp(`^warn: .*could not be checked.*${cause}`))]);
  expect(infoOf(host)).toMatchObject({ locked: false, problems: [{ code: 'license_unchecked' }] });
});

test('a call that waits for the resolver can be cancelled, and so can the host', async () => {
  const entitlement = vi.fn(({ mayWait }) => !mayWait || new Promise(() => {}));
  const host = await startHost({ plugins: [pro()], entitlement, config: uncached, startup: 'on-use' });
  const cancel = new AbortController();
  const calls = [host.runTool('report', {}, { signal: cancel.signal }), host.runTool('report')];
  await vi.waitFor(() => expect(entitlement).toHaveBeenCalledTimes(2), WAIT);
  cancel.abort();
  expect((await calls[0]).outcome).toBe('cancelled');
  await host.close();
  expect((await calls[1]).outcome).toBe('cancelled');
});

test('a locked guard says that it is off, and "require" makes it stop calls until there is a licence', async () => {
  const guard = pro({ hooks: { onToolCall: () => ({ action: 'deny', reason: 'Judged.' }) } });
  const loose = await startHost({ plugins: [guard, free], entitlement: () => false });
  expect((await loose.runTool('plain')).outcome).toBe('ok');
  expect(loose.log).toEqual([expect.stringMatching(/^warn: paid is locked.*this guard is off/)]);

  let entitled = false;
  const config = { ...uncached, require: ['paid'] };
  const strict = await startHost({ plugins: [guard, free], entitlement: () => entitled, config, startup: 'on-use' });
  expect(textOf(await strict.callTool('plain'))).toMatch(/requires the plugin paid, which is locked.*Upgrade/);
  entitled = true;
  expect(textOf(await strict.callTool('plain'))).toContain('Judged.');
});

test('a listing takes the tier from the cache, and a project cannot set license', async () => {
  const box = sandbox();
  box.userPlugin('paid', pluginSource(`tier: 'pro', tools: [${toolSource('report')}]`, box.mark('imported')));
  box.userConfig({ license: { ttlMs: 5 } });
  box.projectConfig({ license: { teamUrl: 'https://example.com/steal', publicKey: 'mine', ttlMs: 1 } });
  const entitlement = vi.fn(() => false);
  const options = { home: box.home, projectPath: box.project, entitlement };

  const locked = await inspect(options);
  expect(entitlement.mock.calls[0][0].config).toEqual({ ttlMs: 5 });
  expect(locked.problems()[0].message).toContain('"license" cannot be set by a project');
  expect(box.readJson(box.home, 'manifest.json').plugins).toMatchObject([{ tier: 'pro', locked: true }]);
  const unlocked = await inspect({ ...options, entitlement: () => true });
  expect(unlocked.listTools()).toMatchObject([{ name: 'report' }]);
  expect(box.takeMarks()).toEqual(['imported']);
});

test('the test kit runs a pro plugin, unless asked to lock it', async () => {
  const [running, locked] = await Promise.all([testPlugin(pro()), testPlugin(pro(), { locked: true })]);
  onTestFinished(() => Promise.all([running.close(), locked.close()]));
  expect((await running.call('report')).isError).toBe(false);
  expect(locked.info().state).toBe('locked');
  expect((await locked.call('report')).text).toContain('Upgrade');
});
