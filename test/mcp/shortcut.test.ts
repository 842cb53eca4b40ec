// The shortcut must answer exactly as the SDK's own path does, and run each tool exactly as often.
import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { StdioServerTransport, serveStdio as serveBySdk } from '@modelcontextprotocol/server/stdio';
import { createMcpServer } from '@tenon/mcp';
import { content, image, toolError, z } from '@tenon/sdk';
import * as fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { callOf, heldTool, open, openSession, send, serve as serveHttp } from '../http/helpers.js';
import { textOf, tool } from '../support/host.js';
import { ENVELOPE, hostWith, messagesFrom, PATIENTLY, request, serve } from './helpers.js';

const PREFIX = 'io.modelcontextprotocol/';

function subject({ wrapped = false } = {}) {
  const ran = [];
  const handlers = {
    text: (input) => JSON.stringify(input),
    later: async () => 'later',
    nothing: () => undefined,
    fails: () => toolError('No.'),
    picture: () => content('See:', image('AAAA', 'image/png')),
    reports: (_, ctx) => ctx.progress(1, 2, 'half') ?? 'done',
    denied: () => 'never',
  };
  const tools = [
    ...Object.entries(handlers).map(([name, handler]) => tool(name, { handler })),
    tool('typed', { outputSchema: z.object({ n: z.number() }), handler: (input) => ({ n: input.n }) }),
    ...(wrapped ? [tool('list', { outputSchema: z.array(z.number()), handler: () => [1] })] : []),
  ];
  const onToolCall = ({ call }) => {
    ran.push([call.name, call.input, call.origin]);
    return call.name === 'denied' ? { action: 'deny', reason: 'No.' } : undefined;
  };
  return { ran, plugin: { tools, hooks: { onToolCall } } };
}

const mostly = (usual, ...odd) => fc.oneof({ arbitrary: usual, weight: 12 }, fc.constantFrom(...odd));
const always = fc.constant;
const names = ['text', 'later', 'nothing', 'fails', 'picture', 'reports', 'denied', 'typed', 'list', 'unknown'];
const clientInfo = mostly(
  always({ name: 'c', version: '1', title: 'C' }),
  { name: 'c' },
  { name: 1, version: '1' },
  { name: 'c', version: '1', icons: [{ src: 'data:,' }] },
  [],
);
const capabilities = mostly(
  fc.constantFrom({}, { elicitation: {} }, { elicitation: { url: {} }, roots: { listChanged: true } }),
  [],
  null,
  { roots: [] },
  { roots: { listChanged: 'yes' } },
  { elicitation: { form: [] } },
  { experimental: { a: 1 } },
  { extensions: { a: { b: [1] } }, other: 1 },
  { elicitation: { form: {}, url: {} }, tasks: { list: {}, requests: { elicitation: { create: {} } } } },
);
const envelope = fc.record({
  [`${PREFIX}protocolVersion`]: mostly(always('2026-07-28'), '2025-11-25', '2099-01-01', 1, undefined),
  [`${PREFIX}clientInfo`]: fc.oneof(clientInfo, always(undefined)),
  [`${PREFIX}clientCapabilities`]: capabilities,
});
const moreMeta = mostly(
  fc.constantFrom({}, { progressToken: 1 }, { progressToken: 'p', 'vendor/key': [] }),
  { progressToken: 1.5 },
  { progressToken: null },
  { [`${PREFIX}related-task`]: 1 },
  { [`${PREFIX}logLevel`]: 'loud' },
);

function requests(era) {
  const [own, other] = era === '2026' ? [envelope, always({})] : [always({}), envelope];
  const meta = fc
    .tuple(fc.oneof({ arbitrary: own, weight: 15 }, other), moreMeta)
    .map(([first, second]) => ({ ...first, ...second }));
  const call = fc.record({
    name: mostly(fc.constantFrom(...names), 1, undefined, ''),
    arguments: mostly(fc.constantFrom({}, { n: 1 }, { n: '\u2028é"', deep: [{}] }, undefined), null, [], 'text'),
  });
  const parts = fc.record({
    id: fc.oneof(fc.integer(), fc.string()),
    body: fc.oneof(
      { arbitrary: call.map((params) => ['tools/call', params]), weight: 6 },
      fc.constantFrom(['tools/list', {}], ['server/discover', {}], ['prompts/list', {}]),
    ),
    _meta: mostly(meta, undefined),
    extra: mostly(always({}), { task: {} }, { cursor: 'x' }, { requestState: 'x' }, { inputResponses: {} }),
  });
  return parts.map(({ id, body: [method, params], _meta, extra }) => ({
    jsonrpc: '2.0',
    id,
    method,
    params: { ...params, ...extra, _meta },
  }));
}

const handshake = fc
  .record({ protocolVersion: mostly(fc.constantFrom('2025-11-25', '2024-11-05'), '1999', 1), capabilities, clientInfo })
  .map((params) => ({ jsonrpc: '2.0', id: 0, method: 'initialize', params }));

/** Sends each request once the last has its answer, and returns all that came back. */
async function converse({ stdin, stdout }, script) {
  // Node's readline also ends a line at U+2028, which JSON leaves unescaped.
  const input = stdout.setEncoding('utf8').map((chunk) => chunk.replaceAll('\u2028', '\\u2028'));
  const lines = createInterface({ input })[Symbol.asyncIterator]();
  const heard = [];
  for (const message of script) {
    stdin.write(`${JSON.stringify(message)}\n`);
    do heard.push(JSON.parse((await lines.next()).value));
    while ('method' in heard.at(-1));
  }
  stdin.end();
  return heard;
}

function bySdkAlone(host) {
  const [stdin, stdout] = [new PassThrough(), new PassThrough()];
  const served = serveBySdk(() => createMcpServer(host), { transport: new StdioServerTransport(stdin, stdout) });
  onTestFinished(() => served.close());
  return { stdin, stdout };
}

// The SDK's framing drops these without a word, where Tenon's answers them.
const isFramed = ({ params: { _meta = {} } }) =>
  ![1.5, null].includes(_meta.progressToken) && !(`${PREFIX}related-task` in _meta);

test.each([
  ['2025', false],
  ['2025', true],
  ['2026', false],
  ['2026', true],
])('on stdio, a %s client cannot tell the shortcut from the SDK (a list as output: %s)', async (era, wrapped) => {
  const [ours, theirs] = [subject({ wrapped }), subject({ wrapped })];
  const hosts = [await hostWith(ours.plugin), await hostWith(theirs.plugin)];
  const runTool = vi.spyOn(hosts[0], 'runTool');
  const rest = fc.array(requests(era).filter(isFramed), { minLength: 3, maxLength: 8 });
  const scripts = era === '2026' ? rest : fc.tuple(handshake, rest).map(([first, others]) => [first, ...others]);
  const property = fc.property(scripts, async (script) => {
    const heard = [await converse(serve(hosts[0]), script), await converse(bySdkAlone(hosts[1]), script)];
    expect([heard[0], ours.ran.splice(0)]).toEqual([heard[1], theirs.ran.splice(0)]);
  });
  await fc.assert(property, { seed: 8, numRuns: 60 });
  // The SDK's path gives each call a signal.
  expect(runTool.mock.calls.filter(([, , options]) => !options.signal).length).toBeGreaterThan(30);
});

test.each(['2025', '2026'])('over HTTP, a %s client cannot tell the shortcut from the SDK', async (era) => {
  const { ran, plugin } = subject();
  const { url } = await serveHttp(plugin);
  const session = await openSession(url);
  const oddHeaders = mostly(
    always({}),
    { 'mcp-name': 'other' },
    { 'mcp-name': '=?base64?dGV4dA==?=' },
    { 'mcp-method': 'ping' },
    { 'mcp-protocol-version': '2025-06-18' },
    { 'mcp-protocol-version': '2026-07-28' },
    { accept: 'application/json' },
  );
  let shortcuts = 0;
  const property = fc.property(requests(era), oddHeaders, async (body, odd) => {
    const { name } = body.params;
    const stateless = {
      'mcp-protocol-version': '2026-07-28',
      'mcp-method': body.method,
      ...(name && { 'mcp-name': name }),
    };
    const headers = { ...(era === '2026' ? stateless : session.headers), ...odd };
    const post = async (more) => {
      const sent = await send(url, { body, headers: { ...headers, ...more } });
      if (sent.status === 200 && sent.headers['content-length'] && !more) shortcuts++;
      return [sent.status, sent.message, sent.body.includes('notifications/progress'), ran.splice(0)];
    };
    // A parameter in the type keeps a request off the shortcut, and means nothing to the SDK.
    expect(await post()).toEqual(await post({ 'content-type': 'application/json; path=sdk' }));
  });
  // Plain listings are too rare among the random requests.
  const listing = { jsonrpc: '2.0', id: 1, method: 'tools/list', params: era === '2026' ? { _meta: ENVELOPE } : {} };
  await fc.assert(property, { seed: 8, numRuns: 150, examples: [[listing, {}]] });
  expect(shortcuts).toBeGreaterThan(30);
});

test('a call that is cancelled before the host has started never runs', async () => {
  const { ran, plugin } = subject();
  let start;
  const starting = new Promise((resolve) => {
    start = resolve;
  });
  const { stdin, stdout } = serve(starting);
  const messages = messagesFrom(stdout);
  const cancel = { jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: 1 } };
  stdin.write(`${request(1, 'tools/call', { name: 'text', _meta: ENVELOPE })}${JSON.stringify(cancel)}\n`);
  stdin.write(request(2, 'server/discover', { _meta: ENVELOPE }));
  await expect.poll(() => messages.length, PATIENTLY).toBe(1);
  start(await hostWith(plugin));
  stdin.write(request(3, 'tools/call', { name: 'later', _meta: ENVELOPE }));
  await expect.poll(() => messages.map(({ id }) => id), PATIENTLY).toEqual([2, 3]);
  expect(ran.map(([name]) => name)).toEqual(['later']);
});

test('a call that is cancelled in the same write never reaches its handler', async () => {
  const handled = [];
  const { stdin, stdout } = serve(await hostWith({ tools: [tool('t', { handler: ({ id }) => handled.push(id) })] }));
  const messages = messagesFrom(stdout);
  const call = (id) => request(id, 'tools/call', { name: 't', arguments: { id }, _meta: ENVELOPE });
  stdin.write(call(1));
  await expect.poll(() => messages.length, PATIENTLY).toBe(1);
  stdin.write(call(2) + request(undefined, 'notifications/cancelled', { requestId: 2 }) + call(3));
  await expect.poll(() => messages.map(({ id }) => id), PATIENTLY).toEqual([1, 3]);
  expect(handled).toEqual([1, 3]);
});

test('a question that comes after its call has been answered fails, and does not wait for ever', async () => {
  let late;
  const keepsContext = (_, ctx) => {
    late = ctx;
  };
  const onToolCall = ({ call }) => (call.name === 'risky' ? { action: 'ask', reason: 'Risky.' } : undefined);
  const host = await hostWith({ tools: [tool('risky'), tool('t', { handler: keepsContext })], hooks: { onToolCall } });
  const { stdin, stdout } = serve(host);
  const messages = messagesFrom(stdout);
  stdin.write(request(1, 'tools/call', { name: 't', _meta: ENVELOPE }));
  await expect.poll(() => messages.length, PATIENTLY).toBe(1);
  expect(textOf(await late.callTool('risky', {}))).toContain('The person could not be asked');
  await expect(late.elicit('key', { message: 'Name?', schema: z.object({}) })).rejects.toThrow('has ended');
});

test('a long call over HTTP is handed to the SDK, and runs once', async () => {
  const held = heldTool();
  const { url } = await serveHttp({ tools: [held.tool] });
  const session = await openSession(url);
  const stream = await open(url, session.request({ id: 1, method: 'tools/call', params: { name: 'held' } }));
  expect(stream.headers['content-type']).toBe('text/event-stream');
  const answer = send(url, callOf('held'));
  await expect.poll(() => held.calls.length, PATIENTLY).toBe(2);
  for (const { release } of held.calls) release();
  expect(await text(stream)).toContain('released');
  expect((await answer).message.result.content[0].text).toBe('released');
  expect(held.calls).toHaveLength(2);
});
