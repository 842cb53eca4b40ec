import { join } from 'node:path';
import { defineMode, definePlugin } from '@tenon/sdk';
import { closeAll, scriptedProvider, testPlugin } from '@tenon/testing';
import { afterEach, expect, onTestFinished, test } from 'vitest';
import { calling, outline, startAgent } from '../support/agent.js';
import { tool } from '../support/host.js';
import { sandbox } from '../support/sandbox.js';

afterEach(closeAll);

// Each block needs the fact that is named after its kind.
const OUTSIDE = `
import { defineChannel, defineCompactor, defineMemory, defineMode, definePlugin, defineProvider, defineTranscriber } from '@tenon/sdk';

const about = (kind: string) => ({
  name: 'outside',
  description: 'From another package.',
  requirements: [{ kind: 'runtime' as const, name: kind, hint: 'Ready the ' + kind + '.' }],
});
const finish = (reason: string) => ({ type: 'finish', reason });

export default definePlugin({
  name: 'outside',
  providers: [defineProvider({ ...about('provider'), async *stream() {
    yield { type: 'text', text: 'The outside provider.' };
    yield finish('stop');
  } })],
  modes: [defineMode({ ...about('mode'), run: (turn) => turn.say('The outside mode.') })],
  compactors: [defineCompactor({ ...about('compactor'), compact: () => [{ role: 'user', text: 'The outside compactor.' }] })],
  transcribers: [defineTranscriber({ ...about('transcriber'), transcribe: () => 'The outside transcriber.' })],
  memories: [defineMemory({ ...about('memory'), recall: () => [{ id: '1', text: 'The outside memory.' }], save: (note) => note, forget: () => false })],
  channels: [defineChannel({ ...about('channel'), async start(gateway) {
    return (await gateway.send({ conversation: 'c', sender: 's', message: 'The outside channel.' })).text;
  } })],
});
`;

const SHIPPED = {
  transcribers: [{ name: 'shipped', description: '', transcribe: () => 'The shipped transcriber.' }],
  memories: [{ name: 'shipped', description: '', recall: () => [], save: (note) => note, forget: () => false }],
};
const AUDIO = { data: new Uint8Array(1), mimeType: 'audio/wav' };
const installOutside = (box) => box.userPlugin('outside', OUTSIDE, { entry: 'index.ts' });

test.each(['provider', 'mode', 'compactor', 'transcriber', 'memory'])(
  'an installed %s is refused until its requirement holds, and takes over only once it is selected',
  async (kind) => {
    const box = sandbox();
    installOutside(box);
    // It overflows once for each long message.
    const model = ({ system, messages }) =>
      !system.startsWith('Summarise') && messages.at(-1).text.length > 4000 ? { finish: 'context-overflow' } : 'Fine.';
    const { host, open, requests } = await startAgent(Array(20).fill(model), SHIPPED, { home: box.home });
    const turn = async () => {
      requests.length = 0;
      const reply = await (await open()).send({ message: 'word '.repeat(1000), audio: AUDIO });
      return { ...reply, trace: JSON.stringify([reply, requests]) };
    };
    const hint = `Ready the ${kind}.`;
    await expect(host.use(kind, 'outside')).rejects.toMatchObject({ hint });

    host.setFact(kind);
    expect(await turn()).toMatchObject({ outcome: 'done', trace: expect.not.stringContaining('The outside') });
    await host.use(kind, 'outside');
    expect(await turn()).toMatchObject({ outcome: 'done', trace: expect.stringContaining(`The outside ${kind}.`) });

    host.clearFact(kind);
    const { outcome, reason, trace } = await turn();
    expect(trace).not.toContain('The outside');
    // A turn can do without notes.
    if (kind === 'memory') expect([outcome, host.log.join()]).toEqual(['done', expect.stringContaining(hint)]);
    else expect([outcome, reason]).toEqual(['failed', expect.stringContaining(hint)]);
  },
);

test('an installed channel runs only while its requirement holds', async () => {
  const box = sandbox();
  installOutside(box);
  const { host, agent, requests } = await startAgent(['Heard.'], {}, { home: box.home });
  const served = await agent.serve();
  onTestFinished(() => served.close());
  const refused = [{ name: 'outside', problem: { hint: 'Ready the channel.' } }];
  expect(served).toMatchObject({ channels: [], refused });

  host.setFact('channel');
  await expect.poll(() => served.channels).toEqual([{ name: 'outside', address: 'Heard.' }]);
  expect(outline(requests[0].messages)).toEqual(['user: The outside channel.']);
  host.clearFact('channel');
  await expect.poll(() => served.refused).toMatchObject(refused);
  expect(served.channels).toEqual([]);
});

test("the kit runs turns against a plugin's tools and guards, with a scripted model", async () => {
  const provider = scriptedProvider([calling('echo'), 'Done.']);
  const hooks = { onToolCall: () => ({ action: 'ask', reason: 'Sure?' }) };
  const plugin = await testPlugin(definePlugin({ name: 'p', tools: [tool('echo')], hooks }), {
    provider,
    onAsk: () => true,
  });
  expect(await plugin.turn('Hi')).toMatchObject({
    text: 'Done.',
    calls: [{ name: 'echo', text: '{}', outcome: 'ok' }],
  });
  expect(plugin.asks).toMatchObject([{ reason: 'Sure?' }]);
  expect((await plugin.turn('More')).reason).toContain('its script ends at 2');
  expect(provider.requests.map(({ messages }) => messages.length)).toEqual([1, 3, 5]);
});

test("the kit uses a plugin's own blocks, and reports one that is invalid", async () => {
  const box = sandbox();
  const folder = box.pluginAt(join(box.root, 'outside'), 'outside', OUTSIDE, { entry: 'index.ts' });
  const plugin = await testPlugin(folder, { facts: ['provider', 'mode', 'channel'] });
  expect((await plugin.turn('Hi')).text).toBe('The outside mode.');
  expect((await plugin.serve()).channels).toEqual([{ name: 'outside', address: 'The outside mode.' }]);
  await expect(plugin.block('memory', 'outside')).rejects.toMatchObject({ hint: 'Ready the memory.' });
  await plugin.setFact('memory');
  expect(await (await plugin.block('memory')).recall({ query: '', limit: 1 })).toHaveLength(1);

  const invalid = definePlugin({ name: 'p', modes: [defineMode({ name: 'm', description: '' })] });
  await expect(testPlugin(invalid)).rejects.toThrow('p did not load');
});
