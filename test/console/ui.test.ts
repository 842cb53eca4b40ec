import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import audit from '@tenon/plugin-audit';
import { defineSettings, z } from '@tenon/sdk';
import { describe, expect, test, vi } from 'vitest';
import { startHost, textOf, tool } from '../support/host.js';
import { sandbox } from '../support/sandbox.js';
import { openConsole } from './support.js';

const readOnly = { annotations: { readOnlyHint: true } };
const widget = (id, more = {}) => ({ id, type: 'stat', title: id, tool: 'read', ...more });

describe("a plugin's ui", () => {
  async function checked(ui, more = {}) {
    const host = await startHost({ plugins: [{ name: 'p', tools: [tool('read', readOnly)], ui, ...more }] });
    const [{ state, problems, ui: kept }] = host.plugins();
    expect(state).toBe('active');
    return { kept, said: problems.map(({ code, message }) => `${code}: ${message}`) };
  }

  test.each(['book', '📓', '👩🏽‍💻', '🇳🇴', '⚙'])('may have the icon %s', async (icon) => {
    const ui = { icon, widgets: [widget('a')], slots: { badge: 'a' } };
    expect(await checked(ui)).toEqual({ kept: ui, said: [] });
  });

  test.each([
    [{ sidebarItem: [] }, 'Did you mean "sidebarItems"?'],
    [{ slots: { dashbord: [] } }, 'Did you mean "dashboard"?'],
    [{ icon: 'boook' }, 'Did you mean "book"?'],
    [{ icon: 'https://example.com/a.svg' }, 'must be one emoji'],
    [{ icon: '📓<b>' }, 'must be one emoji'],
    [{ widgets: [widget('a', { titel: 'A' })] }, 'Did you mean "title"?'],
    [{ widgets: [widget('a', { input: { at: new Date() } })] }, 'plain JSON'],
    [{ widgets: [widget('a'), widget('a')] }, 'has the id of an earlier one'],
    [{ widgets: [widget('a', { type: 'list' })], slots: { badge: 'a' } }, 'is a list, not a stat'],
    [{ actions: [{ id: 'a', label: 'A', tool: 'tenon_reload_plugins' }] }, 'which the plugin does not have'],
  ])('is reported, and costs the plugin nothing, if it is %j', async (ui, message) => {
    const { said } = await checked(ui);
    expect(said).toEqual([expect.stringContaining(message)]);
    expect(said[0]).toMatch(/^ui_invalid/);
  });

  test('loses only what refers to nothing, and may name a tool that onInit sets', async () => {
    const ui = {
      widgets: [widget('good', { tool: 'late' }), widget('bad', { tool: 'lates' })],
      sidebarItems: [{ id: 'page', title: 'Page', widgets: ['good', 'bad', 'goods'] }],
    };
    const { kept, said } = await checked(ui, { hooks: { onInit: (ctx) => ctx.tools.set([tool('late')]) } });
    expect(kept).toEqual({
      widgets: [ui.widgets[0]],
      sidebarItems: [{ id: 'page', title: 'Page', widgets: ['good'] }],
    });
    expect(said).toEqual([
      expect.stringContaining('Did you mean "late"?'),
      expect.stringContaining('Did you mean "good"?'),
    ]);
  });
});

describe('a widget', () => {
  test("shows its tool's result only if that fits its type", async () => {
    const columns = [{ key: 'a', label: 'A' }];
    const chart = { labels: ['x'], series: [{ name: 's', values: [1] }] };
    const cases = [
      ['stat', { value: 3, unit: 'ms', more: 1 }, { value: 3, unit: 'ms' }],
      ['table', { columns, rows: [{ a: '<b>', hidden: [1] }, {}] }, { columns, rows: [{ a: '<b>' }, {}] }],
      ['list', { items: [{ title: 't', href: 'https://example.com' }] }],
      ['chart', chart],
      ['markdown', '# Hi', { markdown: '# Hi' }],
      ['markdown', { markdown: '# Hi' }],
      ['stat', 'three', /not JSON/],
      ['stat', { count: 3 }, /"value" is required/],
      ['list', { items: [{ title: 't', href: 'javascript:void 0' }] }, /"items.0.href" must be an http/],
      ['table', { columns, rows: [{ a: { text: 't', href: 'file:///x' } }] }, /"rows.0.a.href" must be an http/],
      ['table', { columns, rows: Array(1001).fill({}) }, /at most 1000/],
      ['chart', { ...chart, labels: [] }, /a value for every label/],
    ];
    const widgets = cases.map(([type, given], i) => widget(`w${i}`, { type, input: { given } }));
    const tools = [tool('read', { ...readOnly, handler: ({ given }) => given })];
    const page = await openConsole(sandbox(), { plugins: [{ name: 'p', tools, ui: { widgets } }] });
    expect((await page.get('state')).plugins[0].ui.slots.details).toEqual(widgets.map(({ id }) => id));

    for (const [i, [type, given, data = given]] of cases.entries()) {
      const expected =
        data instanceof RegExp
          ? { status: 'failed', message: expect.stringMatching(data) }
          : { status: 'ready', type, data };
      expect(await page.post('widget', { plugin: 'p', widget: `w${i}` })).toEqual({ httpStatus: 200, ...expected });
    }
  });

  test('is unavailable, and not failed, while its plugin lacks a setting', async () => {
    const settings = defineSettings({ config: { site: z.string() } });
    const plugins = [{ name: 'p', settings, tools: [tool('read', readOnly)], ui: { widgets: [widget('a')] } }];
    const page = await openConsole(sandbox(), { plugins });
    expect(await page.post('widget', { plugin: 'p', widget: 'a' })).toMatchObject({
      status: 'unavailable',
      message: expect.stringContaining('"site"'),
    });
  });

  test("waits for a click unless its tool is read-only and unquestioned, and never runs another plugin's tool", async () => {
    const handler = vi.fn(() => ({ value: 1 }));
    const names = ['write', 'asked', 'taken'];
    const onToolCall = { tools: ['asked'], handler: () => ({ action: 'ask', reason: 'Sure?' }) };
    const page = await openConsole(sandbox(), {
      plugins: [
        { name: 'first', tools: [tool('taken', { handler, ...readOnly })], hooks: { onToolCall } },
        {
          name: 'p',
          tools: names.map((name) => tool(name, { handler, ...(name !== 'write' && readOnly) })),
          ui: { widgets: names.map((name) => widget(name, { tool: name })) },
        },
      ],
    });
    const load = (id) => page.post('widget', { plugin: 'p', widget: id });
    expect((await load('write')).status).toBe('needs-click');
    expect(await load('asked')).toMatchObject({ status: 'needs-click', reason: 'Sure?' });
    expect(await load('taken')).toMatchObject({
      httpStatus: 409,
      error: { message: expect.stringContaining('hidden by that of first') },
    });
    expect(handler).not.toHaveBeenCalled();

    for (const id of ['write', 'asked']) {
      const clicked = await page.run('widget/run', { plugin: 'p', widget: id }, () => ({ action: 'accept' }));
      expect(clicked.result).toMatchObject({ status: 'ready', data: { value: 1 } });
    }
  });
});

test('an action asks for the input that it lacks, keeps its own, and waits for its confirmation', async () => {
  const tools = [tool('move', { inputSchema: z.object({ from: z.string(), to: z.string() }) })];
  const actions = [
    { id: 'some', label: 'Move', tool: 'move', input: { from: 'inbox' }, confirm: 'Move them?' },
    { id: 'all', label: 'Archive', tool: 'move', input: { from: 'inbox', to: 'archive' } },
  ];
  const page = await openConsole(sandbox(), { plugins: [{ name: 'p', tools, ui: { actions } }] });
  const { form } = await page.get('action', { plugin: 'p', action: 'some' });
  expect([form.required, form.properties]).toEqual([['to'], { to: { type: 'string' } }]);
  expect((await page.get('action', { plugin: 'p', action: 'all' })).form).toBeNull();

  const click = { plugin: 'p', action: 'some', input: { from: 'elsewhere', to: 'done' } };
  expect((await page.post('action', click)).httpStatus).toBe(409);
  const { result } = await page.run('action', { ...click, confirmed: true });
  expect(JSON.parse(textOf(result.result))).toEqual({ from: 'inbox', to: 'done' });
});

describe('the audit view', () => {
  const onToolCall = ({ call }) => (call.input.no ? { action: 'deny', reason: 'No.' } : undefined);
  const tools = [tool('echo'), tool('read', { ...readOnly, handler: () => ({ value: 1 }) })];
  const plugins = [audit, { name: 'p', tools, hooks: { onToolCall }, ui: { widgets: [widget('w')] } }];

  test('shows calls and denials without the loads of widgets, and logs all but its own', async () => {
    const box = sandbox();
    const page = await openConsole(box, { plugins });
    const data = async (id) => (await page.post('widget', { plugin: audit.name, widget: id })).data;
    expect((await page.get('state')).plugins[0].problems).toEqual([]);
    for (const { id } of audit.ui.widgets) expect(await data(id), id).toBeDefined();

    await page.call('echo');
    await page.call('echo', { no: true });
    expect((await page.post('widget', { plugin: 'p', widget: 'w' })).status).toBe('ready');
    await page.call('missing');
    await expect.poll(async () => (await data('recent')).rows[0]?.tool, { timeout: 10_000 }).toBe('missing');
    expect((await data('recent')).rows.slice(1)).toMatchObject([
      { tool: 'echo', from: 'console', outcome: { text: 'denied', tone: 'bad' }, decidedBy: 'p' },
      { tool: 'echo', outcome: { text: 'ok' } },
    ]);
    expect(await Promise.all(['calls', 'denied', 'failed'].map(data))).toMatchObject([
      { value: 3 },
      { value: 1 },
      { value: 1 },
    ]);
    expect((await data('hours')).series.map(({ values }) => values.reduce((a, b) => a + b))).toEqual([2, 1]);

    const host = await startHost({ plugins: [audit], home: box.home });
    const dir = textOf((await host.runCommand(['audit'], { path: true })).result);
    const log = readdirSync(dir)
      .filter((name) => name.endsWith('.jsonl'))
      .flatMap((name) => readFileSync(join(dir, name), 'utf8').trim().split('\n'));
    expect(log.map((line) => JSON.parse(line).tool)).toEqual(['echo', 'echo', 'read', 'missing']);
  });

  test('counts only the last day, and reads only the end of a large log', async () => {
    const host = await startHost({ plugins: [audit], home: sandbox().home });
    const dir = textOf((await host.runCommand(['audit'], { path: true })).result);
    const line = (hoursAgo) => {
      const time = new Date(Date.now() - hoursAgo * 3_600_000).toISOString();
      const record = { time, tool: 't', origin: { via: 'mcp' }, verdict: 'allow', outcome: 'ok', durationMs: 1 };
      return `${JSON.stringify({ ...record, inputStart: 'x'.repeat(10_000) })}\n`;
    };
    const calls = async (log) => {
      writeFileSync(join(dir, 'audit-00000009.jsonl'), log);
      return JSON.parse(textOf(await host.callTool('audit_stat', { metric: 'calls' }, { via: 'console' })));
    };
    expect(await calls(`${line(30)}${line(5)}damaged\n${line(1)}`)).toEqual({ value: 2, note: 'Last 24 hours' });
    const large = await calls(line(1).repeat(900));
    expect(large.value).toBeLessThan(900);
    expect(large.note).toContain(`The latest ${large.value} calls only`);
  });

  test('is closed to clients until the config names its group', async () => {
    for (const groups of [[], ['audit']]) {
      const host = await startHost({ plugins: [audit], config: { groups } });
      const isOpen = groups.length > 0;
      expect(host.toolNames().includes('audit_recent')).toBe(isOpen);
      expect((await host.runTool('audit_recent', {}, { via: 'mcp' })).outcome).toBe(isOpen ? 'ok' : 'error');
    }
  });
});
