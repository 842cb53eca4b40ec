import { rmSync } from 'node:fs';
import { setPluginEnabled } from '@tenon/core/internal';
import { defineSettings, z } from '@tenon/sdk';
import { expect, onTestFinished, test } from 'vitest';
import { calling, hanging, outline, startAgent, transcriptPath, transcriptsIn } from '../support/agent.js';
import { tool } from '../support/host.js';
import { pluginSource, sandbox } from '../support/sandbox.js';

const counting = Array(20).fill(({ messages }) => `${messages.length} so far`);
const from = (conversation, message, more) => ({ conversation, sender: 'ada', message, ...more });
const channel = (name, start, more) => ({ name, description: '', start, ...more });

async function serving(agent, options) {
  const served = await agent.serve(options);
  onTestFinished(() => served.close());
  return served;
}

/** Serves the channels `chat` and `mail`, and gives what each was handed. */
async function startGateway(script, own = {}, { serve, ...options } = {}) {
  const gateways = {};
  const channels = ['chat', 'mail'].map((name) =>
    channel(name, (gateway) => void Object.assign(gateways, { [name]: gateway })),
  );
  const started = await startAgent(script, { channels, ...own }, options);
  return { ...started, served: await serving(started.agent, serve), ...gateways };
}

test('the ready channels start, and the others are reported with their hints', async () => {
  const signals = [];
  const channels = [
    channel('ready', (_, ctx) => `address ${signals.push(ctx.signal)}`),
    channel('needy', () => {}, { requirements: [{ kind: 'runtime', name: 'line', hint: 'Plug it in.' }] }),
    channel('broken', () => Promise.reject(new Error('Port taken'))),
    channel('shy', () => {}, { optIn: true }),
  ];
  const { agent, host } = await startAgent([], { channels });
  const controller = new AbortController();
  const served = await serving(agent, { signal: controller.signal });
  expect(served.channels).toEqual([{ name: 'ready', address: 'address 1' }]);
  expect(served.refused).toMatchObject([
    { name: 'needy', problem: { hint: 'Plug it in.' } },
    { name: 'broken', problem: { message: expect.stringContaining('Port taken') } },
  ]);
  host.setFact('line');
  await expect.poll(() => served.channels).toEqual([{ name: 'ready', address: 'address 1' }, { name: 'needy' }]);
  controller.abort();
  expect([signals[0].aborted, served.channels]).toEqual([true, []]);

  const named = await serving(agent, { channels: ['shy', 'redy'] });
  expect(named.channels).toEqual([{ name: 'shy' }]);
  expect(named.refused).toMatchObject([{ name: 'redy', problem: { hint: expect.stringContaining('"ready"') } }]);
});

test('each conversation has one session, with its messages in order, and it outlasts a restart', async () => {
  const { home } = sandbox();
  const { chat, mail, served } = await startGateway(counting, {}, { home });
  const replies = await Promise.all([
    chat.send(from('a', '1')),
    chat.send(from('a', '2')),
    chat.send(from('b', '1')),
    mail.send(from('a', '1')),
  ]);
  expect(replies.map(({ text }) => text)).toEqual(['1 so far', '3 so far', '1 so far', '1 so far']);
  await served.close();
  expect((await chat.send(from('a', 'late'))).outcome).toBe('aborted');

  const again = await startGateway(counting, {}, { home });
  const { sessionId } = replies[0];
  expect(await again.chat.send(from('a', '3'))).toMatchObject({ sessionId, text: '5 so far' });
  expect(await again.agent.sessions()).toContainEqual(
    expect.objectContaining({ id: sessionId, channel: 'chat', conversation: 'a' }),
  );
  await expect(again.agent.open({ resume: true })).rejects.toMatchObject({ code: 'unknown_session' });

  rmSync(transcriptPath(home, sessionId));
  expect((await again.chat.send(from('a', 'Afresh'))).text).toBe('1 so far');
});

test('onGatewayMessage comes before onMessage, sees what was said aloud, and drops without a trace', async () => {
  const { home } = sandbox();
  const callers = [];
  const own = {
    tools: [tool('echo')],
    transcribers: [{ name: 'ear', description: '', transcribe: ({ data }) => Buffer.from(data).toString() }],
    hooks: {
      onGatewayMessage({ message, channel, sender }) {
        if (sender === 'crash') throw new Error('Broken');
        return sender === 'eve'
          ? { action: 'deny', reason: 'Unknown.' }
          : { message: `${channel}/${sender}: ${message}` };
      },
      onMessage: ({ message }) => ({ message: `(${message})` }),
      onToolCall: ({ call }) => void callers.push(call.origin),
    },
  };
  const { chat, requests } = await startGateway(['Hello.', calling('echo'), 'Done.'], own, { home });
  for (const sender of ['eve', 'crash']) expect((await chat.send(from('a', 'Hi', { sender }))).outcome).toBe('denied');
  expect([requests, transcriptsIn(home)]).toEqual([[], []]);

  await chat.send(from('a', 'Hi'));
  await chat.send(
    from('a', 'Listen:', { sender: 'bob', audio: { data: Buffer.from('spoken'), mimeType: 'audio/wav' } }),
  );
  expect(outline(requests[1].messages)).toEqual([
    'user: (chat/ada: Hi)',
    'assistant: Hello.',
    'user: (chat/bob: Listen:\n\nspoken)',
  ]);
  expect(callers).toEqual([{ via: 'agent', client: 'chat', caller: 'bob' }]);
});

test("an ask goes to the channel's sender, and never to the host", async () => {
  const own = {
    tools: [tool('act', { handler: () => 'ran' })],
    hooks: { onToolCall: () => ({ action: 'ask', reason: 'Sure?' }) },
  };
  const { chat, requests } = await startGateway([calling('act'), 'No.', calling('act'), 'Yes.'], own, {
    onAsk: () => true,
  });
  await chat.send(from('a', 'Hi'));
  await chat.send(from('a', 'Hi', { onAsk: ({ tool, reason }) => tool === 'act' && reason === 'Sure?' }));
  const results = outline(requests[3].messages).filter((line) => line.startsWith('act'));
  expect(results).toEqual([expect.stringContaining('has no way to ask'), 'act -> ran']);
});

test('a conversation takes only so many messages at once, and an abort clears it alone', async () => {
  const signals = [];
  const { chat, served } = await startGateway([hanging(signals), hanging(signals)]);
  const waiting = Array.from({ length: 32 }, () => chat.send(from('a', 'Hi')));
  await expect.poll(() => signals.length).toBe(1);
  const other = chat.send(from('b', 'Hi'));
  await expect.poll(() => signals.length).toBe(2);
  expect((await chat.send(from('a', 'One more'))).reason).toContain('already has 32 messages');
  for (const bad of [undefined, from('', 'Hi'), from('c'.repeat(513), 'Hi'), { conversation: 'c', message: 'Hi' }]) {
    expect((await chat.send(bad)).reason).toContain('needs a conversation and a sender');
  }

  expect([chat.abort('a'), chat.abort('nobody')]).toEqual([true, false]);
  expect(new Set((await Promise.all(waiting)).map(({ outcome }) => outcome))).toEqual(new Set(['aborted']));
  expect(signals.map(({ aborted }) => aborted)).toEqual([true, false]);
  await served.close();
  expect((await other).outcome).toBe('aborted');
});

test('an idle session is closed, and the next message reopens it', async () => {
  const seen = [];
  const hooks = { onSessionStart: () => seen.push('start'), onSessionEnd: () => seen.push('end') };
  const { chat } = await startGateway(counting, { hooks }, { serve: { idleMs: 1 } });
  await chat.send(from('a', '1'));
  await expect.poll(() => seen).toEqual(['start', 'end']);
  expect((await chat.send(from('a', '2'))).text).toBe('3 so far');
  await expect.poll(() => seen).toEqual(['start', 'end', 'start', 'end']);
});

test('only so many conversations are open: an idle one makes room, and a busy one does not', async () => {
  const [signals, ended] = [[], []];
  const hooks = { onSessionEnd: ({ sessionId }) => ended.push(sessionId) };
  const { chat } = await startGateway(['Fine.', ...Array(256).fill(hanging(signals))], { hooks });
  const { sessionId } = await chat.send(from('idle', 'Hi'));
  for (let count = 0; count < 256; count++) void chat.send(from(`busy ${count}`, 'Hi'));
  expect((await chat.send(from('one more', 'Hi'))).reason).toContain('256 conversations are busy');
  await expect.poll(() => ended).toEqual([sessionId]);
});

test('a channel follows its plugin: configured, changed, reloaded, disabled and enabled', async () => {
  const box = sandbox();
  const source = (version) =>
    pluginSource(
      `settings, channels: [{ name: 'line', description: '', start(_, ctx) {
        ctx.signal.addEventListener('abort', () => ${box.mark(`stop ${version}`)});
        return '${version} ' + settings.read(ctx).port;
      } }]`,
      `import { defineSettings } from '@tenon/sdk'; const settings = defineSettings({ config: { port: z.number() } });`,
    );
  box.userPlugin('line', source('v1'));
  const { agent, host } = await startAgent([], {}, { home: box.home });
  const served = await serving(agent);
  const isAt = (...addresses) =>
    expect.poll(() => served.channels.map(({ address }) => address), { timeout: 30_000 }).toEqual(addresses);
  expect(served.refused).toMatchObject([{ problem: { hint: expect.stringContaining('tenon config set line port') } }]);

  await host.settings('line').set({ port: 1 });
  await isAt('v1 1');
  await host.reload();
  await host.settings('line').set({ port: 2 });
  await isAt('v1 2');
  box.userPlugin('line', source('second'));
  await host.reload();
  await isAt('second 2');
  await setPluginEnabled(box.home, 'line', false);
  await host.reload();
  await isAt();
  expect(box.takeMarks()).toEqual(['stop v1', 'stop v1', 'stop second']);
  await setPluginEnabled(box.home, 'line', true);
  await host.reload();
  await isAt('second 2');
  expect(served.refused).toEqual([]);
});

test('a channel that stores a setting as it starts is not restarted without end', async () => {
  const settings = defineSettings({ config: { starts: z.number().default(0) } });
  const start = async (_, ctx) => {
    await settings.write(ctx, { starts: settings.read(ctx).starts + 1 });
    return `start ${settings.read(ctx).starts}`;
  };
  const { agent, host } = await startAgent([], { settings, channels: [channel('line', start)] });
  const served = await serving(agent);
  await host.reload();
  expect(served.channels).toEqual([{ name: 'line', address: 'start 2' }]);
});

test('a pro channel stops when its licence is revoked, and starts again when it is back', async () => {
  let entitled = true;
  const signals = [];
  const plugins = [
    { name: 'paid', tier: 'pro', channels: [channel('line', (_, ctx) => void signals.push(ctx.signal))] },
  ];
  const options = { plugins, entitlement: () => entitled, config: { license: { ttlMs: 0 } } };
  const { agent, host } = await startAgent([], {}, options);
  const served = await serving(agent);
  entitled = false;
  await expect.poll(() => served.refused, { timeout: 20_000 }).toMatchObject([{ problem: { code: 'locked' } }]);
  expect(signals[0].aborted).toBe(true);
  expect(host.listBlocks('channel')).toMatchObject([{ problems: [{ code: 'locked' }] }]);
  entitled = true;
  await expect.poll(() => served.channels, { timeout: 20_000 }).toEqual([{ name: 'line' }]);
});
