import { createMcpHandler } from '@modelcontextprotocol/server';
import { createMcpServer } from '@tenon/mcp';
import { z } from '@tenon/sdk';
import { expect, onTestFinished, test, vi } from 'vitest';
import { textOf, tool } from '../support/host.js';
import { sandbox } from '../support/sandbox.js';
import { ACCEPT, ENVELOPE, hostWith, request } from './helpers.js';

const YES = { tenon_approval: ACCEPT };
const KEY = 'k'.repeat(32);
const refused = (why) => ({ error: { code: -32602, message: expect.stringContaining(why) } });
const ASKS_AGAIN = { result: { resultType: 'input_required', inputRequests: { tenon_approval: {} } } };

/** A 2026 server whose guard asks about every call. `send` makes one round of a call by hand. */
async function server({ signingKey, home, handler } = {}) {
  const ran = [];
  const world = { reason: 'Sure?', extra: {} };
  const note = (input, ctx) => ran.push(input) && (handler?.(ctx) ?? 'ran');
  const host = await hostWith(
    {
      tools: [tool('wipe', { handler: note }), tool('other', { handler: note })],
      hooks: {
        onToolInput: ({ call }) => ({ input: { ...call.input, ...world.extra } }),
        onToolCall: ({ call }) => {
          world.caller = call.origin.caller;
          return world.deny ?? { action: 'ask', reason: world.reason };
        },
      },
    },
    { home },
  );
  const mcp = createMcpHandler(() => createMcpServer(host, { signingKey, perRequest: true }));
  onTestFinished(() => mcp.close());
  const send = async ({ caller = 'ann', name = 'wipe', ...params } = {}) => {
    const headers = {
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
      'mcp-protocol-version': '2026-07-28',
      'mcp-method': 'tools/call',
      'mcp-name': name,
    };
    const body = request(1, 'tools/call', { name, arguments: { a: 1, b: 2 }, _meta: ENVELOPE, ...params });
    const authInfo = { token: 't', clientId: 'c', scopes: [], extra: { caller } };
    return (
      await mcp.fetch(new Request('http://localhost/mcp', { method: 'POST', headers, body }), { authInfo })
    ).json();
  };
  const approval = async () => ({ requestState: (await send()).result.requestState, inputResponses: YES });
  return { ran, world, send, approval };
}

function skipMinutes(minutes) {
  vi.setSystemTime(Date.now() + minutes * 60_000);
  onTestFinished(() => void vi.useRealTimers());
}

test('an approval runs its call, whatever the order of the keys, and only once', async () => {
  const { send, approval, ran, world } = await server();
  const yes = await approval();
  const replies = await Promise.all([1, 2].map(() => send({ ...yes, arguments: { b: 2, a: 1 } })));

  expect(replies.flatMap(({ result }) => (result ? textOf(result) : []))).toEqual(['ran']);
  expect(replies.find(({ error }) => error)).toMatchObject(refused('used already'));
  expect([ran.length, world.caller]).toEqual([1, 'ann']);
});

test('an answer without its state approves nothing, nor does a state without an answer', async () => {
  const { send, approval, ran } = await server();

  expect(await send({ inputResponses: YES })).toMatchObject(ASKS_AGAIN);
  expect(await send({ ...(await approval()), inputResponses: {} })).toMatchObject(ASKS_AGAIN);
  expect(await send({ ...(await approval()), inputResponses: { tenon_approval: { action: 'yes' } } })).toMatchObject(
    ASKS_AGAIN,
  );
  expect(ran).toEqual([]);
});

test('a refusal cannot be turned into an approval', async () => {
  const { send, approval, ran } = await server();
  const yes = await approval();

  expect((await send({ ...yes, inputResponses: { tenon_approval: { action: 'decline' } } })).result.isError).toBe(true);
  expect(await send(yes)).toMatchObject(refused('used already'));
  expect(ran).toEqual([]);
});

test.each([{ name: 'other' }, { arguments: { a: 1, b: 3 } }, { caller: 'bob' }])(
  'it is refused with %j',
  async (change) => {
    const { send, approval, ran } = await server();

    expect(await send({ ...(await approval()), ...change })).toMatchObject(refused('another request'));
    expect(ran).toEqual([]);
  },
);

test.each([{ reason: 'Now it is worse.' }, { extra: { force: true } }])(
  'the person is asked again if the hooks now give %j',
  async (change) => {
    const { send, approval, ran, world } = await server();
    const yes = await approval();
    Object.assign(world, change);

    expect(await send(yes)).toMatchObject(ASKS_AGAIN);
    expect(ran).toEqual([]);
  },
);

test('an input that never stays the same is denied in the end', async () => {
  const { send, approval, ran, world } = await server();
  let result = await approval();
  for (const round of [1, 2, 3]) {
    world.extra = { round };
    ({ result } = await send({ requestState: result.requestState, inputResponses: YES }));
  }

  expect(textOf(result)).toContain('after 3 tries');
  expect(ran).toEqual([]);
});

test('a guard that now denies wins over an approval', async () => {
  const { send, approval, world } = await server();
  const yes = await approval();
  world.deny = { action: 'deny', reason: 'Frozen.' };

  expect(textOf((await send(yes)).result)).toContain('Frozen.');
});

test('an edited state is refused, and so is an old one', async () => {
  const { send, approval, ran } = await server();
  const yes = await approval();
  const [version, body, signature] = yes.requestState.split('.');
  const edited = Buffer.from(Buffer.from(body, 'base64url').toString().replace('"given":false', '"given":true'));
  expect(edited.toString()).toContain('"given":true');

  expect(await send({ requestState: [version, edited.toString('base64url'), signature].join('.') })).toMatchObject(
    refused('not signed'),
  );
  skipMinutes(11);
  expect(await send(yes)).toMatchObject(refused('expired'));
  expect(ran).toEqual([]);
});

test('later rounds do not keep an approval alive', async () => {
  const handler = (ctx) => ctx.elicit('name', { message: 'Name?', schema: z.object({ name: z.string() }) });
  const { send, approval } = await server({ handler });
  const yes = await approval();
  skipMinutes(6);
  const { result } = await send(yes);
  expect(Object.keys(result.inputRequests)).toEqual(['name']);
  skipMinutes(6);

  expect(await send({ requestState: result.requestState })).toMatchObject(ASKS_AGAIN);
});

test('another server takes the approval only if it has the same key', async () => {
  const [first, twin, stranger] = await Promise.all([KEY, KEY, undefined].map((signingKey) => server({ signingKey })));
  const yes = await first.approval();

  expect(await stranger.send(yes)).toMatchObject(refused('not signed'));
  expect(textOf((await twin.send(yes)).result)).toBe('ran');
});

test('a taken approval is noted in the home, so that a restart or a replica there does not take it again', async () => {
  const [shared, other] = [sandbox().home, sandbox().home];
  const [first, restarted, elsewhere] = await Promise.all(
    [shared, shared, other].map((home) => server({ signingKey: KEY, home })),
  );
  const yes = await first.approval();

  expect(textOf((await first.send(yes)).result)).toBe('ran');
  expect(await restarted.send(yes)).toMatchObject(refused('used already'));
  // This shows that it was the home that knew, and not the process.
  expect(textOf((await elsewhere.send(yes)).result)).toBe('ran');
});

test('a short key is refused at once', async () => {
  const host = await hostWith({});
  expect(() => createMcpServer(host, { signingKey: 'short' })).toThrow('at least 32 bytes');
});
