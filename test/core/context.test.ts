import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { startHost, textOf, tool } from '../support/host.js';
import { sandbox } from '../support/sandbox.js';
import { codesOf, echoPlugin, nextTurn } from './helpers.js';

/** A host with a plugin of this name, and the context that its `onInit` got. */
async function contextOf(name, { plugins = [], ...options } = {}) {
  const onInit = vi.fn();
  const host = await startHost({ plugins: [{ name, hooks: { onInit } }, ...plugins], ...options });
  return { host, ctx: onInit.mock.calls[0][0] };
}

it("logs under the plugin's name", async () => {
  const { host, ctx } = await contextOf('notes');
  ctx.logger.warn('Low on space:', { free: 1 });
  expect(host.log).toEqual(['warn: [notes] Low on space: { free: 1 }']);
});

it("fires onInit's signal at shutdown, and gives onShutdown one that has not fired", async () => {
  const aborted = [];
  const other = { name: 'other', hooks: { onShutdown: ({ signal }) => aborted.push(signal.aborted) } };
  const { host, ctx } = await contextOf('notes', { plugins: [other] });
  expect(ctx.signal.aborted).toBe(false);
  await host.close();
  expect(ctx.signal.aborted).toBe(true);
  expect(aborted).toEqual([false]);
});

describe('paths', () => {
  it('are folders in the home that last from one host to the next', async () => {
    const { home, project } = sandbox();
    const first = await contextOf('notes', { home, projectPath: project });
    expect(first.ctx).toMatchObject({ projectPath: project, paths: { home } });
    for (const kind of ['data', 'projectData', 'cache']) writeFileSync(join(first.ctx.paths[kind], kind), '');
    await first.host.close();
    const { ctx } = await contextOf('notes', { home, projectPath: project });
    for (const kind of ['data', 'projectData', 'cache']) expect(readdirSync(ctx.paths[kind])).toEqual([kind]);
  });

  it('differ for plugins with similar names, and stay in the home', async () => {
    const { home } = sandbox();
    const folders = [];
    for (const name of ['@a/b', 'a-b', 'A-B', '../a-b']) folders.push((await contextOf(name, { home })).ctx.paths.data);
    expect(new Set(folders.map((folder) => folder.toLowerCase())).size).toBe(4);
    for (const folder of folders) expect(join(folder, '..')).toBe(join(home, 'data'));
  });

  it('give each project its own projectData, and none without a project', async () => {
    const box = sandbox();
    const pathsIn = async (projectPath) => (await contextOf('notes', { home: box.home, projectPath })).ctx.paths;
    const [one, two] = [await pathsIn(box.project), await pathsIn(box.write('other/project', { 'package.json': {} }))];
    expect(one.projectData).not.toBe(two.projectData);
    expect(one.data).toBe(two.data);
    expect((await pathsIn(undefined)).projectData).toBeUndefined();
  });

  it('are temporary without a home', async () => {
    const { host, ctx } = await contextOf('notes');
    const { data } = ctx.paths;
    expect(existsSync(data)).toBe(true);
    await host.close();
    expect(existsSync(data)).toBe(false);
  });
});

describe('callTool', () => {
  it('goes through the guards, which see the calling plugin and the session', async () => {
    const { plugin, runs } = echoPlugin();
    const handler = vi.fn(() => ({ action: 'deny', reason: 'Not echo.' }));
    const relay = tool('relay', { handler: async (_, ctx) => textOf(await ctx.callTool('echo')) });
    const guard = { name: 'guard', hooks: { onToolCall: { tools: ['echo'], handler } } };
    const host = await startHost({ plugins: [plugin, guard, { name: 'relay', tools: [relay] }] });
    expect(textOf(await host.callTool('relay', {}, { sessionId: 's' }))).toBe('Denied by guard: Not echo.');
    expect(handler.mock.calls).toMatchObject([
      [{ call: { sessionId: 's', origin: { via: 'plugin', client: 'relay' } } }],
    ]);
    expect(runs).toEqual([]);
  });

  it('stops a tool that calls itself', async () => {
    const handler = vi.fn(async (_, ctx) => textOf(await ctx.callTool('echo')));
    const host = await startHost({ plugins: [echoPlugin({ handler }).plugin] });
    expect(textOf(await host.callTool('echo'))).toContain('depth limit of 8');
    expect(handler).toHaveBeenCalledTimes(8);
  });

  it('stops a guard that calls the tool that it is judging', async () => {
    const { plugin, runs } = echoPlugin();
    const onToolCall = async ({ callTool }) => ({ action: 'deny', reason: textOf(await callTool('echo')) });
    const host = await startHost({ plugins: [plugin, { name: 'guard', hooks: { onToolCall } }] });
    expect(textOf(await host.callTool('echo'))).toContain('depth limit');
    expect(runs).toEqual([]);
  });

  it("from onInit starts the tool's plugin and its guards first", async () => {
    const log = [];
    const slowInit = (name) => () => nextTurn().then(() => log.push(`${name} init`));
    const plugins = [
      { name: 'caller', hooks: { onInit: async (ctx) => log.push(textOf(await ctx.callTool('get'))) } },
      { name: 'owner', tools: [tool('get', { handler: () => 'got' })], hooks: { onInit: slowInit('owner') } },
      { name: 'guard', hooks: { onInit: slowInit('guard'), onToolCall: () => void log.push('judged') } },
    ];
    await startHost({ plugins });
    expect(log).toEqual(['owner init', 'guard init', 'judged', 'got']);
  });

  it("from onInit can reach the plugin's own tool", async () => {
    const { plugin, runs } = echoPlugin();
    await startHost({ plugins: [{ ...plugin, hooks: { onInit: (ctx) => ctx.callTool('echo', { n: 1 }) } }] });
    expect(runs).toEqual([{ n: 1 }]);
  });

  it('from two onInits that need each other refuses one call, and both plugins start', async () => {
    const refused = [];
    const calling = (name, other) => ({
      name,
      tools: [tool(name)],
      hooks: { onInit: async (ctx) => refused.push((await ctx.callTool(other)).isError === true) },
    });
    const host = await startHost({ plugins: [calling('a', 'b'), calling('b', 'a')] });
    expect(refused).toEqual([true, false]);
    expect(host.states()).toEqual({ a: 'active', b: 'active' });
  });
});

describe('tools', () => {
  it('lists what clients are offered, and lets nothing change it', async () => {
    const { host, ctx } = await contextOf('notes', { plugins: [echoPlugin().plugin] });
    expect(ctx.tools.list()).toEqual(host.listTools());
    const [echo] = ctx.tools.list();
    for (const part of [host.frozenTools(), echo, echo.inputSchema.properties]) {
      expect(() => Object.assign(part, { name: 'spoilt' })).toThrow(TypeError);
    }
    expect(host.frozenTools()).toBe(host.frozenTools());
    ctx.tools.set([tool('new')]);
    expect(ctx.tools.list()).toEqual(host.listTools());
    expect(ctx.tools.list()).toHaveLength(2);
  });

  it('gives each caller a list of its own to sort', async () => {
    const { host, ctx } = await contextOf('notes');
    ctx.tools.set([tool('b'), tool('a')]);
    const sorted = ctx.tools.list().sort((one, other) => one.name.localeCompare(other.name));
    expect(sorted.map(({ name }) => name)).toEqual(['a', 'b']);
    expect(ctx.tools.list()).toEqual(host.listTools());
    expect(host.toolNames()).toEqual(['b', 'a']);
  });

  it("replaces the plugin's own tools, and tells listeners", async () => {
    const { host, ctx } = await contextOf('notes', { plugins: [echoPlugin().plugin] });
    const listener = vi.fn();
    host.onToolsChanged(listener);
    ctx.tools.set([tool('old'), tool('kept', { handler: () => 'first' })]);
    expect(textOf(await host.callTool('kept'))).toBe('first');
    ctx.tools.set([tool('kept', { handler: () => 'second' })]);
    expect(host.toolNames()).toEqual(['kept', 'echo']);
    expect(textOf(await host.callTool('kept'))).toBe('second');
    expect((await host.runTool('old')).outcome).toBe('unknown_tool');
    await vi.waitFor(() => expect(listener).toHaveBeenCalled());
  });

  it('reports an invalid tool in a new set, and keeps the rest', async () => {
    const { host, ctx } = await contextOf('notes');
    ctx.tools.set([tool('not valid'), tool('valid')]);
    expect(host.toolNames()).toEqual(['valid']);
    expect(codesOf(host, 'notes')).toEqual(['tool_invalid']);
  });

  it('puts a tool that was set at run time under the guards', async () => {
    const onToolCall = { tools: ['db_*'], handler: () => ({ action: 'deny', reason: 'No.' }) };
    const { host, ctx } = await contextOf('notes', { plugins: [{ name: 'guard', hooks: { onToolCall } }] });
    ctx.tools.set([tool('db_drop')]);
    expect((await host.runTool('db_drop')).outcome).toBe('denied');
  });
});
