import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ENVELOPE } from '../mcp/helpers.js';
import { isRunning } from '../mount/helpers.js';
import { WAIT } from '../support/http-server.js';
import { sandbox } from '../support/sandbox.js';
import { overHttp, overStdio } from './raw-clients.js';
import { report, seededRandom, sized } from './size.js';
import { guardSource, MOUNTED, toolsSource } from './soak-plugins.js';

/** Over stdio, half in each era. HTTP gets a tenth as many. */
const CALLS = sized(2400, 1_000_000);
const AT_ONCE = 64;
const RELOADS = sized(3, 50);
const LOST_AFTER_MS = 45_000;
const MB = 2 ** 20;

const ran = (n) => new RegExp(`^ran ${n}$`);
const isApproved = (n) => n % 4 !== 0;

/** Each kind of call, how many there are of it in a thousand, and the text that it must get. */
const MIX = [
  { share: 560, tool: 'echo', gets: ran },
  { share: 200, tool: 'later', gets: ran },
  { share: 4, tool: 'slow', gets: ran },
  { share: 20, tool: 'throws', gets: (n) => new RegExp(`^throws failed: .*ran ${n}$`) },
  { share: 30, tool: 'reports', gets: ran, reports: 2 },
  { share: 20, tool: 'pictures', gets: ran },
  { share: 30, tool: 'nests', gets: ran },
  { share: 10, tool: 'form', gets: ran },
  { share: 15, tool: 'echo', guard: 'asks', gets: (n) => (isApproved(n) ? ran(n) : /^Denied/) },
  { share: 5, tool: 'reports', guard: 'asks', gets: (n) => (isApproved(n) ? ran(n) : /^Denied/) },
  { share: 30, tool: 'denied', guard: 'denies', gets: () => /^Denied by guard: No/ },
  { share: 10, tool: 'denied', guard: 'throws', gets: () => /^Denied by guard: .*broke/ },
  { share: 4, tool: 'denied', guard: 'hangs', gets: () => /^Denied by guard: .*timed out/, cancels: 0.98 },
  { share: 10, tool: 'hangs', reports: 1, cancelsAtReport: true, cancels: 0 },
  { share: 2, tool: 'stalls', gets: () => /timed out/, cancels: 0.5 },
  { share: 10, tool: 'absent', gets: () => /absent/ },
  // A call that was under way when the server exited is told so.
  { share: 40, tool: 'far_echo', gets: (n) => new RegExp(`^ran ${n}$|^The server far did not answer`) },
].flatMap((kind) => Array(kind.share).fill(kind));

/** Matches replies to requests. Whatever should not have come, or does not come, goes in `faults`. */
async function soakClient(box, connect, era) {
  const waiting = new Map();
  // A cancelled request may still get one reply. Ids are counted up from 1.
  const mayBeAnswered = new Uint8Array(2 ** 22);
  const faults = [];
  const answerTo = ({ message }) => {
    const approve = isApproved(Number(/"n": (\d+)/.exec(message)[1]));
    return { action: 'accept', content: message.startsWith('Allow') ? { approve } : {} };
  };
  const client = await connect(box, era, (message) => {
    const { id, method, params } = message;
    if (method === 'elicitation/create') return client.send({ id, result: answerTo(params) });
    if (method === 'notifications/progress') return waiting.get(params.progressToken)?.onReport();
    if (method) return;
    if (!mayBeAnswered[id]) faults.push(`A reply to nothing: ${JSON.stringify(message)}`);
    mayBeAnswered[id] = 0;
    waiting.get(id)?.end(message);
  });

  let lastId = 0;
  /** Gives the reply and the count of its reports, or undefined if it was cancelled. */
  const request = (method, params, { cancelAfter, cancelsAtReport, wantsReports } = {}) =>
    new Promise((resolve) => {
      const id = ++lastId;
      let reports = 0;
      const lose = () => end(void faults.push(`No reply to ${JSON.stringify(params)}`));
      const timer = setTimeout(lose, LOST_AFTER_MS);
      const end = (reply) => {
        clearTimeout(timer);
        waiting.delete(id);
        resolve(reply && { ...reply, reports });
      };
      const cancel = () => end(void client.cancel(id));
      waiting.set(id, { end, onReport: () => ++reports && cancelsAtReport && cancel() });
      mayBeAnswered[id] = 1;
      const _meta = { ...(era === '2026' && ENVELOPE), ...(wantsReports && { progressToken: id }) };
      client.send({ id, method, params: method === 'initialize' ? params : { ...params, _meta } });
      if (cancelAfter === 0) cancel();
      else if (cancelAfter) setTimeout(cancel, cancelAfter);
    });

  async function call(name, input, options, round = {}) {
    const reply = await request('tools/call', { name, arguments: input, ...round }, options);
    const { inputRequests, requestState, content } = reply?.result ?? {};
    if (!inputRequests) return reply && { ...reply, text: content?.[0]?.text ?? reply.error.message };
    const answers = Object.entries(inputRequests).map(([key, { params }]) => [key, answerTo(params)]);
    return call(name, input, options, { requestState, inputResponses: Object.fromEntries(answers) });
  }

  if (era === '2025') {
    const clientInfo = { name: 'soak', version: '1' };
    await request('initialize', { protocolVersion: '2025-11-25', capabilities: { elicitation: {} }, clientInfo });
    client.send({ method: 'notifications/initialized' });
  }
  return { ...client, call, faults, tally: async () => JSON.parse((await call('tally', {})).text) };
}

const RUNS = [
  ['stdio', '2025', overStdio, CALLS / 2],
  ['HTTP', '2026', overHttp, CALLS / 20],
  ['stdio', '2026', overStdio, CALLS / 2],
  ['HTTP', '2025', overHttp, CALLS / 20],
];

test.each(sized(RUNS.slice(0, 2), RUNS))(
  'over %s, each of a %s client’s mixed calls gets one reply, and nothing is left',
  async (via, era, connect, calls) => {
    const random = await seededRandom();
    const box = sandbox();
    box.env.NODE_OPTIONS = '--expose-gc --max-old-space-size=256';
    box.write('.', { 'far.cjs': MOUNTED, pids: '' });
    const pids = () => readFileSync(join(box.root, 'pids'), 'utf8').split('\n').filter(Boolean).map(Number);
    onTestFinished(() =>
      pids()
        .filter(isRunning)
        .forEach((pid) => void process.kill(pid, 'SIGKILL')),
    );
    const far = { command: process.execPath, args: [join(box.root, 'far.cjs'), join(box.root, 'pids')] };
    box.userConfig({ mcpServers: { far } });
    box.userPlugin('tools', toolsSource(0));
    box.userPlugin('guard', guardSource(0));
    box.userPlugin('broken', 'throw new Error("It never loads.");');
    const client = await soakClient(box, connect, era);
    const figures = { calls: 0, answered: 0, cancelled: 0, reloads: 0 };

    async function oneCall() {
      const n = ++figures.calls;
      const { tool, guard, gets, reports, cancels = 0.02, cancelsAtReport } = MIX[Math.floor(random() * MIX.length)];
      const cancelAfter = random() < cancels ? [0, 1, 3, 10, 100][Math.floor(random() ** 2 * 5)] : undefined;
      const options = { cancelAfter, cancelsAtReport, wantsReports: tool === 'reports' || cancelsAtReport };
      const reply = await client.call(tool, { n, guard }, options);
      figures[reply ? 'answered' : 'cancelled']++;
      if (reply && !(gets?.(n).test(reply.text) && reply.reports === (reports ?? reply.reports))) {
        client.faults.push(`${tool} ${guard} ${n} got ${JSON.stringify(reply)}`);
      }
      if (n % Math.floor(calls / RELOADS) === 9) await disturb(++figures.reloads);
    }

    async function disturb(edition) {
      box.userPlugin('guard', guardSource(edition));
      box.userPlugin('tools', edition % 3 === 2 ? 'a broken edit' : toolsSource(edition));
      await client.call('tenon_reload_plugins', {});
      if (edition % 10 === 3) await client.call('far_echo', { exits: true });
    }

    const startedAt = performance.now();
    const heaps = [];
    for (const until of [0.25, 0.5, 0.75, 1]) {
      const keepCalling = async () => {
        while (figures.calls < calls * until && client.faults.length === 0) await oneCall();
      };
      await Promise.all(Array.from({ length: AT_ONCE }, keepCalling));
      expect(client.faults.length, client.faults.slice(0, 5).join('\n')).toBe(0);
      heaps.push(await client.tally());
    }
    const seconds = Math.round((performance.now() - startedAt) / 1000);
    await expect.poll(client.tally, WAIT).toMatchObject({ ranTwice: 0, ranDenied: 0, waiting: 0 });
    const inMb = (key) => heaps.map((heap) => Number((heap[key] / MB).toFixed(1)));
    report(`soak, ${via} ${era}`, {
      ...figures,
      seconds,
      serverStarts: pids().length,
      heapMb: inMb('heapUsed'),
      rssMb: inMb('rss'),
    });
    // Node never frees a module, so each reload keeps a little. In full, this allows 20 bytes for each call over stdio.
    expect(heaps[3].heapUsed - heaps[0].heapUsed).toBeLessThan(8 * MB);

    client.end();
    expect((await client.done).code).toBe(0);
    expect(client.faults).toEqual([]);
    expect(
      client.output.stderr.match(/.*(hit a bug|broke off|Warning|[uU]nhandled|[uU]ncaught).*/)?.[0],
    ).toBeUndefined();
    expect(pids().length).toBeGreaterThan(0);
    await expect.poll(() => pids().filter(isRunning), WAIT).toEqual([]);
  },
);
