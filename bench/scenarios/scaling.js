import assert from 'node:assert/strict';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { definePlugin, defineTool, z } from '@tenon/sdk';
import { word } from '../lib/notes.js';
import { INTERFACES } from '../lib/scaling/interfaces.js';
import { createWorld, SECRET, times } from '../lib/scaling/worlds.js';
import { growthTable } from '../lib/table.js';

const WARM_UP_MS = 50;
// A host writes its manifest and starts to watch soon after its start.
const SETTLE_MS = 400;
const TIMED = { ms: 150, repeats: 3 };

const EVERY = 'library stdio http console agent cli';
const [TAKEN, MASKED, DENIED, FOUND] = [/^taken$/, /\[masked\]/, /Denied|deny/, /No open records/];
const QUERY = { query: 'x', status: 'open', labels: [] };

const textOf = (n) => `${SECRET} ${'a "word" + more\n'.repeat(n / 16)}`;
const rowsOf = (n) => times(n, (id) => ({ id, name: `row ${id}`, tags: ['a', 'b'] }));
const treeOf = (n) =>
  n === 1 ? { kind: 'leaf', value: 1 } : { kind: 'branch', children: Array(10).fill(treeOf(n / 10)) };
const nestedOf = (n) => (n === 0 ? 'core' : { inner: nestedOf(n - 1) });
const scriptOf = (n) => ({ command: `${times(n, (index) => `cat notes/${index}.txt`).join(' && ')} && rm -rf /` });

const inputSchema = z.object({});
const GUARD_DOWN = {
  plugins: [
    definePlugin({
      name: 'down',
      requirements: [{ kind: 'env', name: 'NEVER_SET' }],
      hooks: { onToolCall: { tools: ['take_text', 'Read'], handler() {} } },
    }),
  ],
};
const pro = (entitled) => ({
  entitlement: () => entitled,
  plugins: [
    definePlugin({
      name: 'paid',
      tier: 'pro',
      tools: [defineTool({ name: 'paid', description: 'Costs.', inputSchema, handler: () => 'taken' })],
    }),
  ],
});

// A step is given the interface and the size, and returns the work to time. That gives text, which must match.
const call =
  (name, inputOf = (n) => ({ n })) =>
  (via, n) => {
    const input = inputOf(n);
    return () => via.call(typeof name === 'string' ? name : name(n), input);
  };
const fixed = (name, input = {}) => call(name, () => input);
const request = (method, paramsOf) => (via, n) => async () => JSON.stringify(await via.request(method, paramsOf?.(n)));
const command =
  (...args) =>
  (via) =>
  () =>
    via.run(args);
const api = (path, body) => (via) => () => via.api(path, body);
const judge =
  (nameOf, input) =>
  (via, _, count = 0) =>
  async () =>
    (await via.host.judge({ name: nameOf(count++), input })).verdict;
const eachPlugin = (via, n) => async () => {
  for (let index = 1; index < n; index++) assert.match(await via.call(`search_${index}_0`, QUERY), FOUND);
  return via.call('search_0_0', QUERY);
};
const afterTurns = async (via, n) => {
  const session = await via.sessions.open();
  const turn = () => via.call('give_text', { n: 10_000 }, session);
  for (let count = 0; count < n; count++) await turn();
  return turn;
};
const oneTurn = command('run', JSON.stringify({ name: 'memory_recall', input: { query: 'ref7' } }));
const widget = (id) => api('/api/widget', { plugin: '@tenon/plugin-audit', widget: id });

/**
 * By what grows, and its size N. `world` names the option of `createWorld` that takes the size; otherwise only the step
 * does. A row is the work, its interfaces, its step, what it must give, and `host` options or `once`, for a first use.
 */
// biome-ignore format: a row to a line
const TABLE = [
  { of: 'characters', n: 120_000, rows: [
    ['argument', EVERY, call('take_text', (n) => ({ text: textOf(n) })), TAKEN],
    ['file to write', 'hook', call('Write', (n) => ({ file_path: '~/.ssh/config', content: textOf(n) })), /"ask"|"deny"/],
    ['result', EVERY, call('give_text'), MASKED],
    ['result', 'hook', (via, n) => () => via.call('Bash', { command: 'ls' }, { stdout: textOf(n), stderr: '' }), MASKED],
    ['prompt', 'stdio http', request('prompts/get', (n) => ({ name: 'long', arguments: { n: `${n}` } })), MASKED],
    ['resource', 'stdio http', request('resources/read', (n) => ({ uri: `probe://${n}` })), MASKED],
  ] },
  { of: 'bytes', n: 100_000, rows: [['image', EVERY, call('give_image'), /^image$/]] },
  { of: 'objects', n: 2500, rows: [
    ['argument', EVERY, call('take_rows', (n) => ({ rows: rowsOf(n) })), TAKEN],
    ['JSON result', EVERY, call('give_rows'), MASKED],
    ['structured result', EVERY, call('give_structure'), MASKED],
  ] },
  { of: 'leaves', n: 1000, rows: [['recursive union', 'library stdio', call('take_tree', (n) => ({ tree: treeOf(n) })), TAKEN]] },
  { of: 'levels', n: 5, rows: [['deep schema', 'library stdio', call((n) => `take_nested_${n}`, nestedOf), TAKEN]] },
  { of: 'reports', n: 1000, rows: [['progress', 'library stdio http console', call('report'), TAKEN]] },
  { of: 'commands', n: 100, rows: [['shell script', 'hook', call('Bash', scriptOf), /delete-root/]] },
  { of: 'earlier turns', n: 10, rows: [['turn', 'agent', afterTurns, MASKED]] },
  { of: 'plugins', n: 100, world: 'plugins', settleMs: 1200, rows: [
    ['first start', 'cli', command('tools'), /search_99_9/, { once: true }],
    ['tools', 'cli', command('tools'), /search_99_9/],
    ['doctor', 'cli', command('doctor'), /No problems/, { once: true }],
    ['plugin info', 'cli', command('plugin', 'info', 'service-7'), /search_7_9/],
    ['first call to each', 'stdio', eachPlugin, FOUND, { once: true }],
    ['call', EVERY, fixed('search_7_7', QUERY), FOUND],
    ['unknown tool', 'library', fixed('serach_7_7'), /Did you mean "search_7_7"/],
    ['denied call', 'library stdio', fixed('take_text', { text: 'forbidden' }), DENIED],
    ['denied call', 'hook', fixed('Bash', { command: 'rm -rf /' }), DENIED],
    ['foreign tool', 'library', judge(() => 'Bash', { command: 'ls' }), /allow/],
    ['new foreign tool', 'library', judge((count) => `other_${count}`, {}), /allow/],
    ['ctx.active', 'library', fixed('active_provider'), /scripted/],
    ['ctx.tools.list', 'library', fixed('count_tools'), /\d{4} tools/],
    ['call past a down guard', 'library', fixed('take_text', { text: '' }), /guard down/, { host: GUARD_DOWN }],
    ['Read past a down guard', 'library', judge(() => 'Read', { file_path: '/notes' }), /deny/, { host: GUARD_DOWN }],
    ['pro tool', 'library', fixed('paid'), TAKEN, { host: pro(true) }],
    ['locked tool', 'library', fixed('paid'), /pro licence/, { host: pro(false) }],
    ['tools/list', 'stdio http', request('tools/list'), /search_99_9/],
    ['resource', 'stdio', request('resources/read', () => ({ uri: 'probe://100' })), MASKED],
    ['rare word', 'search', fixed('search_tools', { query: 'measures' }), /Measures/],
    ['common words', 'search', fixed('search_tools', { query: 'search collection 7' }), /search_7_7/],
    ['reload', 'stdio', fixed('tenon_reload_plugins'), /replaced/],
    ['state', 'console', api('/api/state'), /service-99/],
    ['tools', 'console', api('/api/tools'), /search_99_9/],
  ] },
  { of: 'TypeScript files', n: 30, world: 'tsFiles', rows: [
    ['first start', 'cli', fixed('typed'), /0 modules/, { once: true }],
    ['call', 'cli', fixed('typed'), /0 modules/],
  ] },
  { of: 'files of a dependency', n: 100, world: 'dependencyFiles', rows: [
    ['call', 'cli', fixed('heavy'), /0 modules/],
    ['tools', 'cli', command('tools'), /heavy/],
  ] },
  { of: 'mounted servers', n: 1, world: 'servers', rows: [['call', 'stdio cli', fixed('mounted0_search_0', QUERY), /^$/]] },
  { of: 'guard rules', n: 100, world: 'rules', rows: [
    ['call', 'library', fixed('take_text', { text: '' }), TAKEN],
    ['shell command', 'library', judge(() => 'Bash', { command: 'cat notes.txt && program99 --force' }), /deny/],
    ['shell command', 'hook', fixed('Bash', { command: 'cat notes.txt && program99 --force' }), /rules\[99\]/],
  ] },
  { of: 'audit records', n: 25_000, world: 'records', rows: [
    ['the latest', 'cli', command('audit'), /common/],
    ['the oldest', 'cli', command('audit', '--tool', 'oldest'), /oldest/],
    ['a call and the chart', 'console', (via) => () => via.call('take_text', { text: '' }).then(widget('hours')(via)), /Denied/],
    ['recent calls', 'console', widget('recent'), /Outcome/],
  ] },
  { of: 'notes', n: 10_000, world: 'notes', rows: [
    ['first recall', 'cli', fixed('memory_recall', { query: 'ref7' }), /note-7/, { once: true }],
    ['run', 'cli', oneTurn, /note-7/],
    ['recall', 'stdio', fixed('memory_recall', { query: 'ref7' }), /note-7/],
    ['recall of 2000 words', 'stdio', fixed('memory_recall', { query: times(2000, (rank) => word(rank + 1)).join(' ') }), /note-/],
  ] },
];

/** Repeats the work for at least `ms` and `repeats`, and gives the median time and the mean CPU time. */
async function cost(via, work, expected, { ms = 0, repeats = 1 }) {
  const before = await via.usage();
  const taken = [];
  const until = performance.now() + ms;
  do {
    const startedAt = performance.now();
    const text = await work();
    taken.push(performance.now() - startedAt);
    assert.match(text, expected);
  } while (performance.now() < until || taken.length < repeats);
  const { cpu, mb } = await via.usage();
  const median = taken.sort((a, b) => a - b)[(taken.length - 1) >> 1];
  return { ms: median, cpu: (cpu - before.cpu) / taken.length, ...(mb && { mb }) };
}

export default {
  title: 'Each feature through each interface, at size N and at 10 N',
  columns: { ms: 'ms', cpu: 'CPU ms', mb: 'MB' },
  table: growthTable,
  rounds: 1,
  warmUpRounds: 0,
  prepare(scratch) {
    const worlds = new Map();
    // The interfaces that are open, which the rows of one group share.
    const open = new Map();
    let openFor;
    async function close() {
      for (const via of open.values()) await via.close();
      open.clear();
    }

    async function sample({ group, name, step, expected, host, once }, n) {
      const options = group.world ? { [group.world]: n } : {};
      const key = JSON.stringify(options);
      if (!worlds.has(key)) worlds.set(key, createWorld(mkdtempSync(join(scratch, 'world-')), options));
      const isShared = !host && !once;
      const known = isShared && open.get(name + key);
      const via = known || (await INTERFACES[name](worlds.get(key), host));
      open.set(isShared ? name + key : via, via);
      const work = await step(via, n);
      if (!once) await work();
      if (!once && !via.run)
        await cost(via, work, expected, { ms: known ? WARM_UP_MS : (group.settleMs ?? SETTLE_MS) });
      const figures = await cost(via, work, expected, once ? {} : TIMED);
      if (open.delete(via)) await via.close();
      return figures;
    }

    return {
      servers: TABLE.flatMap((group) =>
        group.rows.flatMap(([work, names, step, expected, options]) =>
          names
            .split(' ')
            .map((name) => ({ label: `${name} ${work}: N ${group.of}`, group, name, step, expected, ...options })),
        ),
      ),
      async measure(row) {
        if (row.group.world !== openFor) await close();
        openFor = row.group.world;
        const { n } = row.group;
        const small = await sample(row, n);
        const large = Object.entries(await sample(row, n * 10)).map(([key, value]) => [`${key}AtTenTimes`, value]);
        return { n, ...small, ...Object.fromEntries(large) };
      },
      close,
    };
  },
};
