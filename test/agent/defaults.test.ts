import { statSync } from 'node:fs';
import { open as openFile } from 'node:fs/promises';
import { setTrusted } from '@tenon/core/internal';
import { defineChannel, defineMemory, defineProvider, defineTranscriber } from '@tenon/sdk';
import { expect, onTestFinished, test, vi } from 'vitest';
import { calling, startAgent, transcriptPath, transcriptText } from '../support/agent.js';
import { textOf, tool } from '../support/host.js';
import { sandbox } from '../support/sandbox.js';

test("in plan mode a read-only tool cannot write through other tools or the memory, but a guard's calls run", async () => {
  const [done, denied] = [[], []];
  const reader = (name, handler) => tool(name, { annotations: { readOnlyHint: true }, handler });
  const writer = (name) => tool(name, { handler: () => done.push(name) });
  const save = (note) => done.push('save') && { id: 'a', ...note };
  const own = {
    memories: [defineMemory({ name: 'm', description: 'A memory.', recall: () => [], save, forget: () => true })],
    tools: [
      reader('outer', (_, ctx) => ctx.callTool('inner')),
      reader('inner', (_, ctx) => ctx.callTool('write')),
      reader('jot', (_, ctx) => ctx.active('memory').save({ text: 'A note.' })),
      writer('write'),
      writer('log'),
    ],
  };
  async function handler(ctx) {
    await ctx.callTool('log');
    await ctx.active('memory').save({ text: 'A call.' });
  }
  const onToolCall = { tools: ['outer'], handler };
  const plugins = [{ name: 'guard', hooks: { onToolCall } }];
  const turnIn = async (mode) => {
    const { host, open } = await startAgent([calling('outer', 'jot'), 'Done.'], own, { plugins, agent: { mode } });
    host.onEvent(({ verdict, call }) => verdict === 'deny' && denied.push(call.name));
    const session = await open();
    await session.send({ message: 'Go' });
    return session.messages().flatMap(({ result }) => (result ? textOf(result) : []));
  };

  expect((await turnIn('plan')).join()).toMatch(/write is not one.*was not changed/s);
  expect([done.splice(0), denied]).toEqual([['log', 'save'], ['write']]);
  await turnIn('default');
  expect(done.sort()).toEqual(['log', 'save', 'save', 'write']);
});

test('under an onResponse hook, reasoning goes back to the provider and nowhere else', async () => {
  const sent = [];
  const thinker = defineProvider({
    name: 'thinker',
    description: 'Thinks first.',
    async *stream({ messages }) {
      sent.push(messages);
      if (messages.length === 1) yield { type: 'tool-call', id: 'a', name: 'look', input: {} };
      yield { type: 'text', text: 'Hello.' };
      yield { type: 'finish', reason: 'stop', providerData: { reasoning: 'card 4111' } };
    },
  });
  const { home } = sandbox();
  const own = { providers: [thinker], tools: [tool('look')], hooks: { onResponse() {} } };
  const session = await (await startAgent([], own, { home })).open();
  expect((await session.send({ message: 'Hi' })).outcome).toBe('done');
  expect(sent[1][1].providerData).toEqual({ reasoning: 'card 4111' });
  expect(transcriptText(home, session.id) + JSON.stringify(session.messages())).not.toContain('4111');
});

test('a transcript is on the disk before a tool runs and before the reply, and so is a stored value', async () => {
  const { home } = sandbox();
  const handle = await openFile(import.meta.filename);
  const prototype = Object.getPrototypeOf(handle);
  await handle.close();
  const { sync } = prototype;
  const synced = new Map();
  const spy = vi.spyOn(prototype, 'sync').mockImplementation(async function () {
    const { ino, size } = await this.stat();
    await sync.call(this);
    synced.set(ino, size);
  });
  onTestFinished(() => spy.mockRestore());
  const isSynced = (path) => synced.get(statSync(path).ino) === statSync(path).size;

  async function handler(_, { sessionId, store }) {
    const before = synced.size;
    await store.update('key', () => 1);
    return [isSynced(transcriptPath(home, sessionId)), synced.size - before];
  }
  const script = [calling('look'), 'Done.', 'Again.', 'And again.'];
  const session = await (await startAgent(script, { tools: [tool('look', { handler })] }, { home })).open();
  await session.send({ message: 'Hi' });
  expect(textOf(session.messages()[2].result)).toBe('[true,1]');
  expect([transcriptPath(home, session.id), `${home}/sessions`].map(isSynced)).toEqual([true, true]);

  // As network and virtual machines' file systems do.
  spy.mockRejectedValue(Object.assign(new Error('EINVAL'), { code: 'EINVAL' }));
  expect((await session.send({ message: 'Hi' })).outcome).toBe('done');
  await setTrusted(home, home, true);

  spy.mockRejectedValue(new Error('EIO'));
  expect(await session.send({ message: 'Hi' })).toMatchObject({
    outcome: 'failed',
    reason: expect.stringContaining('EIO'),
  });
});

test('a guard that asks for a word in each message finds it in a recording, which it judges once', async () => {
  let gateway;
  const seen = [];
  const { agent } = await startAgent(['Heard.'], {
    channels: [
      defineChannel({
        name: 'c',
        description: 'A channel.',
        start(given) {
          gateway = given;
        },
      }),
    ],
    transcribers: [defineTranscriber({ name: 't', description: 'A transcriber.', transcribe: () => 'Tenon, hello' })],
    hooks: {
      onGatewayMessage({ message }) {
        seen.push(message);
        return message.startsWith('Tenon') ? undefined : { action: 'deny', reason: 'Not for me.' };
      },
    },
  });
  const served = await agent.serve();
  onTestFinished(() => served.close());
  const audio = { data: Buffer.alloc(3), mimeType: 'audio/wav' };
  const reply = await gateway.send({ conversation: 'a', sender: 'ada', audio });
  expect([reply.text, seen]).toEqual(['Heard.', ['Tenon, hello']]);
});
