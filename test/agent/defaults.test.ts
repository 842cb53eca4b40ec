import { statSync } from 'node:fs';
import { open as openFile } from 'node:fs/promises';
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
  const onToolCall = { tools: ['outer'], handler: async (ctx) => void (await ctx.callTool('log')) };
  const plugins = [{ name: 'guard', hooks: { onToolCall } }];
  const turnIn = async (mode) => {
    const { host, open } = await startAgent([calling('outer', 'jot'), 'Done.'], own, { plugins, agent: { mode } });
    host.onEvent(({ verdict, call }) => verdict === 'deny' && denied.push(call.name));
    const session = await open();
    await session.send({ message: 'Go' });
    return session.messages().flatMap(({ result }) => (result ? textOf(result) : []));
  };

  expect((await turnIn('plan')).join()).toMatch(/write is not one.*was not changed/s);
  expect([done.splice(0), denied]).toEqual([['log'], ['write']]);
  await turnIn('default');
  expect(done.sort()).toEqual(['log', 'save', 'write']);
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
  const script = [calling('look'), 'Done.', 'Again.'];
  const session = await (await startAgent(script, { tools: [tool('look', { handler })] }, { home })).open();
  await session.send({ message: 'Hi' });
  expect(textOf(session.messages()[2].result)).toBe('[true,1]');
  expect([transcriptPath(home, session.id), `${home}/sessions`].map(isSynced)).toEqual([true, true]);

  spy.mockRejectedValue(new Error('EIO'));
  expect(await session.send({ message: 'Hi' })).toMatchObject({
    outcome: 'failed',
    reason: expect.stringContaining('EIO'),
  });
});

test('the recording of a sender who is refused is never transcribed, and the words of any other are judged', async () => {
  let gateway;
  const transcribe = vi.fn(() => 'spoken');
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
    transcribers: [defineTranscriber({ name: 't', description: 'A transcriber.', transcribe })],
    hooks: {
      onGatewayMessage({ sender, message, unheard }) {
        seen.push([message, unheard?.bytes]);
        return sender === 'ada' ? undefined : { action: 'deny', reason: 'Staff only.' };
      },
    },
  });
  const served = await agent.serve();
  onTestFinished(() => served.close());
  const send = (sender) =>
    gateway.send({ conversation: 'a', sender, audio: { data: Buffer.alloc(3), mimeType: 'audio/wav' } });

  expect((await send('stranger')).outcome).toBe('denied');
  expect(transcribe).not.toHaveBeenCalled();
  expect((await send('ada')).text).toBe('Heard.');
  expect(seen.slice(1)).toEqual([
    ['', 3],
    ['spoken', undefined],
  ]);
});
