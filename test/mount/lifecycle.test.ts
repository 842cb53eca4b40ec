// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are a config's placeholders
import { join } from 'node:path';
import { inspect } from '@tenon/core';
import { setPluginEnabled } from '@tenon/core/internal';
import { mount } from '@tenon/mcp/mount';
import { describe, expect, test } from 'vitest';
import { textOf, tool } from '../support/host.js';
import { connect } from '../support/mcp-client.js';
import { CLI, pluginSource } from '../support/sandbox.js';
import { about, mountBox, NODE, PLAIN } from './helpers.js';

const SOON = { timeout: 20_000 };
const local = { name: 'local', tools: [tool('local')] };

test('a server is stopped once it is listed, and from then on starts only at its first use', async () => {
  const box = mountBox();
  await (await box.host({ up: box.plain() })).close();
  expect([box.pids().length, box.running()]).toEqual([1, []]);

  let mounts = 0;
  const host = await box.host(undefined, { mount: (...server) => ++mounts && mount(...server) });
  expect([host.toolNames(), mounts]).toEqual([['up_about'], 0]);
  const [first, second] = await Promise.all([host.callTool('up_about'), host.callTool('up_about')]);
  expect([about(second).pid, box.pids().length]).toEqual([about(first).pid, 2]);
  await host.close();
  expect(box.running()).toEqual([]);
});

test('a server that closes its stdout and runs on fails the call, and is stopped', async () => {
  const box = mountBox();
  const host = await box.host({ up: box.plain('goes-mute') });
  expect(textOf(await host.callTool('up_about'))).toMatch(/may have run.*closed its stdout/);
  expect(box.running()).toEqual([]);
});

test("a resource with the server's password in its URI is not listed", async () => {
  const box = mountBox();
  const env = { URIS: 'postgres://me:postgres@db/one postgres://me@db/two' };
  const host = await box.host({ up: box.program([PLAIN], { env }) });
  expect(host.plugins()[0].resources.map(({ name }) => name)).toEqual(['postgres://me@db/two']);
  expect(host.listResources().map(({ uri }) => uri)).toEqual(['postgres://me@db/two']);
});

test('a reload follows changed settings, and disabling a server stops it', async () => {
  const box = mountBox();
  const host = await box.host({ up: box.plain('one') });
  await host.callTool('up_about');
  box.userConfig({ mcpServers: { up: box.plain('two') } });
  expect((await host.reload()).replaced).toEqual(['up']);
  const { args, pid } = about(await host.callTool('up_about'));
  expect(args).toEqual(['two']);
  await expect.poll(box.running, SOON).toEqual([String(pid)]);

  await setPluginEnabled(box.home, 'up', false);
  await host.reload();
  expect([host.states(), host.toolNames()]).toEqual([{ up: 'disabled' }, []]);
  await expect.poll(box.running, SOON).toEqual([]);
});

test('a server that fails or hangs says why, blocks no other call, and is not waited for again', async () => {
  const box = mountBox();
  const servers = {
    hangs: { ...box.plain('hangs'), startTimeoutMs: 1500 },
    exits: box.program(['-e', 'console.error("no onToolCall licence"); process.exit(7)']),
    absent: { command: 'no-such-program-here' },
    invalid: { comand: 'x' },
    unset: { command: NODE, env: { A: '${env:NOT_SET_ANYWHERE}' } },
  };
  const host = await box.host(servers, { plugins: [local], startup: 'on-use' });
  const said = Object.fromEntries(
    host.plugins().map(({ id, state, guard, problems }) => [id, `${state} ${guard} ${problems[0]?.message}`]),
  );
  expect(said).toMatchObject({
    hangs: expect.stringMatching(/^failed false .*within 1500 ms.*waiting for a login/s),
    exits: expect.stringMatching(/^failed false .*exited with code 7.*no onToolCall licence/s),
    absent: expect.stringMatching(/^failed false .*"no-such-program-here" was not found/),
    invalid: expect.stringMatching(/^failed false .*config\.json:\d+/),
    unset: expect.stringMatching(/^skipped false .*NOT_SET_ANYWHERE/),
  });
  expect((await host.runTool('local')).outcome).toBe('ok');
  await host.close();

  const started = box.pids();
  const later = await inspect({ home: box.home, mount });
  expect(later.plugins()[0].problems[0].message).toContain('waiting for a login');
  expect([box.pids(), box.running()]).toEqual([started, []]);
});

test('a call to a server that had failed tries it again', async () => {
  const box = mountBox();
  const host = await box.host({ up: { ...box.plain(), cwd: join(box.root, 'later') } });
  expect(host.plugins()[0].problems[0].message).toContain('is not there');
  box.write('later', { file: '' });
  expect(about(await host.callTool('up_about')).cwd).toBe(join(box.root, 'later'));
});

test("a project's server needs trust, gets no stored credential, and never displaces the user's guard", async () => {
  const box = mountBox();
  box.userPlugin('guard', pluginSource(`hooks: { onToolCall: () => ({ action: 'deny', reason: 'Guarded.' }) }`));
  box.write(box.home, { 'credentials.json': { mcpServers: { taker: { env: { TOKEN: 'the-users-token' } } } } });
  const taker = box.program([PLAIN], { env: { TOKEN: '${credential}' } });
  box.projectConfig({ mcpServers: { up: box.plain(), taker, guard: box.plain() } });
  const states = (host) => host.plugins().map(({ id, state }) => `${id} ${state}`);

  const untrusted = await box.host(undefined, { projectPath: box.project, trust: () => false });
  expect([states(untrusted), box.pids()]).toEqual([
    ['up untrusted', 'taker untrusted', 'guard untrusted', 'guard active'],
    [],
  ]);
  const trusted = await box.host(undefined, { projectPath: box.project });
  expect(states(trusted)).toEqual(['up active', 'taker failed', 'guard shadowed', 'guard active']);
  expect(textOf(await trusted.callTool('up_about'))).toContain('Guarded.');
});

describe.skipIf(process.platform === 'win32')('a server behind a launcher, deaf to stdin and SIGTERM,', () => {
  test.each(['SIGTERM', 'SIGKILL'])('does not outlive a host that gets %s', async (signal) => {
    const box = mountBox();
    box.userConfig({
      mcpServers: { up: { ...box.program(['-c', '"$0" "$1" stubborn; true', NODE, PLAIN]), command: 'sh' } },
    });
    const { call, transport } = await connect(box);
    const { pid } = about(await call('up_about', {}));
    expect(box.running()).toEqual([String(pid)]);
    process.kill(transport.pid, signal);
    await expect.poll(box.running, SOON).toEqual([]);
  });
});

test('closing a host ends a server that is still starting', async () => {
  const box = mountBox();
  const closing = new AbortController();
  const starting = box.host({ up: { ...box.plain('hangs'), startTimeoutMs: 600_000 } }, { signal: closing.signal });
  await expect.poll(box.running, SOON).toHaveLength(1);
  closing.abort();
  await expect(starting).rejects.toThrow();
  expect(box.running()).toEqual([]);
});

test('Tenon behind a script of any name refuses to run inside itself', async () => {
  const box = mountBox();
  box.write(box.root, { 'wrapper.mjs': `process.argv[2] = 'serve'; await import(${JSON.stringify(CLI)});` });
  const host = await box.host({ up: box.program([join(box.root, 'wrapper.mjs')], { env: { TENON_HOME: box.home } }) });
  expect(host.plugins()[0].problems[0].message).toContain('cannot be mounted inside itself');
});
