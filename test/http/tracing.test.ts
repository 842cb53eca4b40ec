import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { serveOverHttp, TOKEN } from '../support/http-server.js';
import { pluginSource, sandbox, toolSource } from '../support/sandbox.js';
import { callOf, mockServer, openSession, send, stateless } from './helpers.js';

const PRIVATE = 'private-words';
const [TRACE, OTHER_TRACE, PARENT] = ['ab'.repeat(16), 'cd'.repeat(16), 'ef'.repeat(8)];

/** Serves with a collector, runs `use`, stops the server, and returns what the collector was sent. */
async function collect(env, use, { status = 200 } = {}) {
  const exports = [];
  const collector = await mockServer(async (request, response) => {
    const { 'content-type': type, 'x-team': team } = request.headers;
    exports.push({ path: request.url, type, team, body: String(await buffer(request)) });
    response.writeHead(status).end();
  });
  const box = sandbox();
  const guard = `onToolCall: ({ call }) => call.input.deny ? { action: 'deny', reason: call.input.deny } : undefined`;
  box.userPlugin('work', pluginSource(`tools: [${toolSource('echo', '(input) => input')}], hooks: { ${guard} }`));
  const server = await serveOverHttp(box, {
    env: { TENON_TOKEN: TOKEN, OTEL_EXPORTER_OTLP_ENDPOINT: collector, ...env },
  });
  await use(server.url);
  server.child.kill('SIGTERM');
  return { exports, ...(await server.done) };
}

const callOnce = async (url) => expect((await send(url, callOf('echo'))).status).toBe(200);
const attributesOf = ({ attributes }) =>
  Object.fromEntries(attributes.map(({ key, value }) => [key, value.stringValue]));

test("each call is a span in its client's trace, with the verdict and none of the call's text", async () => {
  const env = { OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json', OTEL_SERVICE_NAME: 'team-tools' };
  const { exports } = await collect(env, async (url) => {
    const _meta = { traceparent: `00-${TRACE}-${PARENT}-01` };
    await send(url, stateless('tools/call', { name: 'echo', arguments: { text: PRIVATE }, _meta }));
    const { request, headers } = await openSession(url);
    await send(url, {
      ...request({ id: 1, method: 'tools/call', params: { name: 'echo', arguments: { deny: PRIVATE } } }),
      headers: { ...headers, traceparent: `00-${OTHER_TRACE}-${PARENT}-01` },
    });
    await send(url, callOf(PRIVATE));
  });

  const batches = exports.flatMap(({ body }) => JSON.parse(body).resourceSpans);
  const spans = batches.flatMap(({ scopeSpans }) => scopeSpans[0].spans);
  expect(attributesOf(batches[0].resource)['service.name']).toBe('team-tools');
  // OTLP leaves out a code of 0.
  expect(spans.map((span) => ({ ...span, ...attributesOf(span), status: { code: 0, ...span.status } }))).toMatchObject([
    { name: 'tools/call echo', traceId: TRACE, parentSpanId: PARENT, 'tenon.verdict': 'allow', status: { code: 0 } },
    { traceId: OTHER_TRACE, 'tenon.verdict': 'deny', 'tenon.decided_by': 'work', status: { code: 2 } },
    { name: 'tools/call', 'error.type': 'unknown_tool' },
  ]);
  expect(JSON.stringify(exports)).not.toMatch(new RegExp(`${PRIVATE}|${TOKEN}`));
});

test('spans are sent as protobuf by default, and a collector that refuses them is only logged', async () => {
  const { exports, stderr, code } = await collect({}, callOnce, { status: 400 });
  expect(exports).toEqual([
    { path: '/v1/traces', type: 'application/x-protobuf', body: expect.stringContaining('tools/call echo') },
  ]);
  expect([code, stderr]).toEqual([0, expect.stringContaining('Spans could not be exported')]);
});

test.each([{ OTEL_SDK_DISABLED: 'true' }, { OTEL_TRACES_SAMPLER: 'always_off' }])('%j sends nothing', async (env) => {
  expect((await collect(env, callOnce)).exports).toEqual([]);
});

test.each([
  [{}, [TRACE, 'new']],
  [{ OTEL_TRACES_SAMPLER: 'always_on' }, [TRACE, OTHER_TRACE, 'new']],
  [{ OTEL_TRACES_SAMPLER: 'traceidratio' }, [TRACE, OTHER_TRACE, 'new']],
  [{ OTEL_TRACES_SAMPLER: 'parentbased_traceidratio', OTEL_TRACES_SAMPLER_ARG: '0' }, [TRACE]],
])('%j decides among a sampled trace, an unsampled one and a new one', async (env, expected) => {
  const { exports } = await collect({ OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json', ...env }, async (url) => {
    for (const traceparent of [`00-${TRACE}-${PARENT}-01`, `00-${OTHER_TRACE}-${PARENT}-00`, undefined]) {
      await send(url, stateless('tools/call', { name: 'echo', _meta: { traceparent } }));
    }
  });
  const spans = exports.flatMap(({ body }) => JSON.parse(body).resourceSpans[0].scopeSpans[0].spans);
  expect(spans.map(({ traceId, parentSpanId }) => (parentSpanId ? traceId : 'new'))).toEqual(expected);
});

test("the standard variables set the exporter's headers, the resource and the size of a batch", async () => {
  const env = {
    OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json',
    OTEL_EXPORTER_OTLP_HEADERS: 'x-team=tools',
    OTEL_RESOURCE_ATTRIBUTES: 'region=north',
    OTEL_BSP_MAX_EXPORT_BATCH_SIZE: '1',
  };
  const { exports } = await collect(env, (url) => Promise.all([callOnce(url), callOnce(url)]));
  expect(exports.map(({ team }) => team)).toEqual(['tools', 'tools']);
  const [{ resource }] = JSON.parse(exports[0].body).resourceSpans;
  expect(attributesOf(resource)).toMatchObject({ 'service.name': 'tenon', region: 'north' });
});

test.each([
  [{ OTEL_EXPORTER_OTLP_PROTOCOL: 'grpc' }, 'http/protobuf'],
  [{ OTEL_TRACES_SAMPLER: 'xray' }, 'always_on, always_off, traceidratio'],
  [{ OTEL_TRACES_SAMPLER: 'traceidratio', OTEL_TRACES_SAMPLER_ARG: '10%' }, 'from 0 to 1'],
])('%j is not supported, and is refused at start', async (given, fix) => {
  const env = { OTEL_TRACES_EXPORTER: 'otlp', ...given };
  const refused = await sandbox().tenon(['serve', '--http', '--port', '0'], { env });
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining(fix) });
});
