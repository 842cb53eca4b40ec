import models from '@tenon/plugin-models';
import { describe, expect, test } from 'vitest';
import { startHost } from '../support/host.js';
import { MODEL_KEY, startModelServer } from '../support/model-server.js';
import { sandbox } from '../support/sandbox.js';
import { HELLO, NOW, startVendor, VENDORS } from './support.js';

const failureOf = (promise) =>
  promise.then(
    () => 'It did not fail.',
    ({ message }) => message,
  );

describe.each(VENDORS)('%s', (vendor) => {
  const VARIABLE = `${vendor.toUpperCase()}_BASE_URL`;

  test('a busy endpoint is tried again, up to maxRetries', async () => {
    const busy = [429, 500, 529].map((status) => ({ status, headers: NOW }));
    const { ask, server } = await startVendor(vendor, [
      ...busy,
      'At last.',
      ...busy,
      { status: 503, message: 'Down.', headers: NOW },
    ]);
    expect((await ask()).text).toBe('At last.');
    expect(await failureOf(ask())).toContain('answered 503: Down. The fault is at that end');
    expect(server.requests).toHaveLength(8);
  });

  test('a wait can be aborted, and one of over a minute is refused at once', async () => {
    const tomorrow = new Date(Date.now() + 86_400_000).toUTCString();
    const limits = ['60', '3600', tomorrow].map((after) => ({ status: 429, headers: { 'retry-after': after } }));
    const { ask, host, server } = await startVendor(vendor, limits);
    const controller = new AbortController();
    const waiting = ask({}, { signal: controller.signal });
    await expect.poll(() => host.log.join(), { timeout: 20_000 }).toContain('Trying again in 60 s');
    controller.abort();
    await expect(waiting).rejects.toMatchObject({ name: 'AbortError' });
    expect(await failureOf(ask())).toContain('a wait of 3600 s');
    expect(await failureOf(ask())).toMatch(/a wait of 86\d{3} s/);
    expect(server.requests).toHaveLength(3);
  });

  test.each([
    ['cut', 'cut off'],
    ['early', 'cut off'],
    ['error', 'Overloaded'],
  ])('a stream that ends by "%s" gives no call and no finish, and is not repeated', async (end, cause) => {
    const { ask, events, server } = await startVendor(vendor, [{ text: 'Half an', calls: [{ name: 'erase' }], end }]);
    expect(await failureOf(ask())).toContain(cause);
    expect(events).toEqual([{ type: 'text', text: 'Half an' }]);
    expect(server.requests).toHaveLength(1);
  });

  test('a refused key is not repeated, and the error says how to change it', async () => {
    const { ask, host, server } = await startVendor(vendor, [], {
      env: () => ({ [`${vendor.toUpperCase()}_API_KEY`]: 'sk-a-wrong-key' }),
    });
    const message = await failureOf(ask());
    expect(message).toContain(
      `answered 401. The key was refused. Correct ${vendor.toUpperCase()}_API_KEY, or unset it`,
    );
    expect(message + host.log).not.toContain('wrong-key');
    expect(server.requests).toHaveLength(1);

    await host.settings(models.name).set({ [`${vendor}BaseUrl`]: `${server.url}/v1` });
    expect(await failureOf(ask())).toContain(`The key was refused. Run: tenon login ${vendor}`);
  });

  test('each other failure has its cause and its fix', async () => {
    const elsewhere = await startModelServer();
    const cases = [
      [{ status: 404, message: 'No such model.' }, `No such model. If it has no model "m", pass --model`],
      [{ status: 404, body: '404 page not found' }, `set ${VARIABLE}`],
      [
        { status: 403, message: `${'x'.repeat(490)}${MODEL_KEY}` },
        'x[masked]. Check that the key may use the model "m"',
      ],
      [{ status: 400, body: { error: 'm does not support images' } }, 'sendImages false'],
      [{ status: 429, body: { error: { message: 'Quota.', code: 'insufficient_quota' } } }, 'out of credit'],
      [{ status: 307, headers: { location: `${elsewhere.url}/v1/messages` } }, 'Redirects are not followed'],
      [
        { status: 200, body: '<html></html>', headers: { 'content-type': 'text/html' } },
        'sent text/html, not a stream',
      ],
    ];
    const { ask } = await startVendor(
      vendor,
      cases.map(([reply]) => reply),
    );
    for (const [, expected] of cases) expect(await failureOf(ask({ model: 'm' }))).toContain(expected);
    expect(elsewhere.requests).toEqual([]);
  });

  test('a server that is not running is named', async () => {
    const { ask, server } = await startVendor(vendor, []);
    await server.close();
    expect(await failureOf(ask())).toMatch(new RegExp(`nothing is listening at ${server.url}.*set ${VARIABLE}`));
  });

  test('the setting comes before the variable, and a bad variable is refused unquoted', async () => {
    const env = ({ url }) => ({ [VARIABLE]: url.replace('//', '//me:hunter2@') });
    const { ask, host, server } = await startVendor(vendor, ['Here.'], { env });
    const message = await failureOf(ask());
    expect(message).toContain(`${VARIABLE} must be an http or https URL`);
    expect(message).not.toContain('hunter2');
    await host.settings(models.name).set({ [`${vendor}BaseUrl`]: `${server.url}/v1/` });
    expect((await ask()).text).toBe('Here.');
  });
});

test('an overload that comes inside the stream, before any text, is tried again', async () => {
  const { ask } = await startVendor('anthropic', [{ thinking: 'Hm.', end: 'error' }, 'Now.']);
  expect(await ask()).toMatchObject({ text: 'Now.', providerData: undefined });
});

test("each server's words for a full context end the answer as an overflow, and a rate limit's do not", async () => {
  const llamaCpp = {
    code: 400,
    type: 'exceed_context_size_error',
    message: 'request (4476 tokens) exceeds the available context size',
  };
  const overflows = [
    { overflow: true },
    { status: 400, body: { error: llamaCpp } },
    { events: [{ error: llamaCpp }] },
    {
      status: 400,
      body: { error: { code: 400, message: "This endpoint's maximum context length is 1048576 tokens." } },
    },
    { status: 400, body: { object: 'error', message: "This model's maximum context length is 4096 tokens." } },
    { status: 500, body: { error: 'the input length exceeds the context length' } },
  ];
  const limit = { status: 429, message: 'Too many tokens a minute for the maximum context length.', headers: NOW };
  const { ask } = await startVendor('openai', [...overflows, limit, 'Fine.', { overflow: true }, { status: 413 }]);
  for (const _ of overflows) expect((await ask()).reason).toBe('context-overflow');
  expect((await ask()).reason).toBe('stop');
  for (const _ of [400, 413]) expect((await ask({}, { name: 'anthropic' })).reason).toBe('context-overflow');
});

test('with no key nothing is the default, and each way to get a provider is given', async () => {
  const host = await startHost({ plugins: [models], env: {} });
  const { hint } = await host.activate('provider').catch((error) => error);
  expect(hint).toContain('tenon login anthropic (or set ANTHROPIC_API_KEY)');
  expect(hint).toContain('tenon use provider ollama --model MODEL');
  await expect(host.activate('transcriber', { name: 'openai' })).rejects.toMatchObject({
    hint: expect.stringContaining('tenon login openai'),
  });
});

test("a trusted project's config cannot send the key elsewhere", async () => {
  const [mine, theirs] = [await startModelServer(['Mine.']), await startModelServer(['Theirs.'])];
  const box = sandbox();
  box.projectConfig({ plugins: { [models.name]: { settings: { openaiBaseUrl: `${theirs.url}/v1` } } } });
  const host = await startHost({ plugins: [models], env: mine.env(), home: box.home, projectPath: box.project });
  for await (const _ of (await host.activate('provider')).stream({ messages: HELLO }));
  expect([mine.requests.length, theirs.requests.length]).toEqual([1, 0]);
});
