import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { textOf } from '../support/host.js';
import { connect } from '../support/mcp-client.js';
import { pluginSource, sandbox, toolSource } from '../support/sandbox.js';
import { licence, publicKey, store, teamService, WAIT } from './helpers.js';

const paid = (box) =>
  pluginSource(
    `tier: 'pro', tools: [${toolSource('report')}], hooks: { onInit() { ${box.mark('init')} }, onToolCall() {} }`,
  );

async function listen(box) {
  const session = await connect(box);
  const changed = vi.fn();
  session.client.setNotificationHandler('notifications/tools/list_changed', changed);
  return { ...session, changed };
}

test('on one MCP connection: locked, the holder joins a team, the tool runs, and after revocation it stays listed', async () => {
  const [box, service] = [sandbox(), await teamService()];
  box.userPlugin('paid', paid(box));
  box.userConfig({ license: { publicKey, teamUrl: service.url, ttlMs: 0, upgradeUrl: 'https://example.com/pro' } });
  store(box, await licence('free'));
  const { toolNames, call, changed } = await listen(box);

  await vi.waitFor(() => expect(service.requests).not.toEqual([]), WAIT);
  expect(await toolNames()).toEqual([]);
  expect(box.takeMarks()).toEqual([]);
  expect(changed).not.toHaveBeenCalled();

  service.team = 'Acme';
  await vi.waitFor(() => expect(changed).toHaveBeenCalledOnce(), WAIT);
  expect(await toolNames()).toEqual(['report']);
  expect(textOf(await call('report', {}))).toBe('report ran');
  expect(box.takeMarks()).toEqual(['init']);

  service.team = null;
  await expect.poll(async () => (await call('report', {})).isError, WAIT).toBe(true);
  expect(textOf(await call('report', {}))).toMatch(/needs a pro licence.*on no team.*Upgrade at https:\/\/example.com/);
  expect(await toolNames()).toEqual(['report']);
  expect(changed).toHaveBeenCalledOnce();
});

test('keygen, issue and activate unlock an installed pro guard in a server that is already running', async () => {
  const box = sandbox();
  const installed = await box.tenon(['plugin', 'install', box.pluginAt('source', 'paid', paid(box)), '--json']);
  expect(installed.json()).toMatchObject({ enabled: true, state: 'locked', problems: [{ code: 'locked' }] });
  box.userConfig({ license: { publicKey, ttlMs: 3_600_000 } });
  const { toolNames, changed, stderr } = await listen(box);
  expect(await toolNames()).toEqual([]);
  await expect.poll(stderr, WAIT).toMatch(/paid is locked.*this guard is off.*tenon license activate/);

  const { privateKeyFile, publicKeyFile } = (await box.tenon(['license', 'keygen', '--json'])).json();
  expect(await box.tenon(['license', 'keygen'])).toMatchObject({ code: 1, stderr: expect.stringContaining('already') });
  const token = (await box.tenon(['license', 'issue', 'customer-7', '--days', '30'])).stdout.trim();
  const refused = await box.tenon(['license', 'activate', token]);
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('signature does not match') });

  const activated = await box.tenon(['license', 'activate', '--public-key', publicKeyFile, '--json'], { input: token });
  expect(activated.json()).toMatchObject({ state: 'valid', entitled: true, holder: 'customer-7', tier: 'pro' });
  expect(refused.stderr + activated.stdout + activated.stderr).not.toContain(token);
  for (const file of [privateKeyFile, join(box.home, 'license.json')]) expect(statSync(file).mode & 0o777).toBe(0o600);
  await vi.waitFor(() => expect(changed).toHaveBeenCalled(), WAIT);
  expect(await toolNames()).toEqual(['report']);

  expect((await box.tenon(['license', 'deactivate', '--json'])).json()).toEqual({ removed: true });
  await expect.poll(() => box.readJson(box.home, 'manifest.json').plugins[0].locked, WAIT).toBe(true);
});
