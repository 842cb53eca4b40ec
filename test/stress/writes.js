// Each kind of write, numbered, and how to read back the latest number. `write` has been acknowledged once it returns.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createHost } from '@tenon/core';
import { definePlugin, defineProvider, defineSettings, defineTool, z } from '@tenon/sdk';

// Several pages long, so that a kill can fall inside one write.
const textFor = (n) => `${n} ${'é'.repeat(20_000)} ${n}`;
const upTo = (n) => Array.from({ length: n }, (_, index) => index + 1);

function numberIn(text) {
  const n = Number.parseInt(text, 10);
  assert.ok(text === textFor(n), `Write ${n} is not whole`);
  return n;
}

function writeSource(home, n) {
  const dir = join(home, '..', 'source');
  const json = { name: 'numbered', version: `1.0.${n}`, type: 'module', plugin: { entry: './index.js' } };
  const tool = `{ name: 'which', description: 'A tool.', inputSchema: z.object({}), handler: () => text }`;
  mkdirSync(dir, { recursive: true });
  writeFileSync(join(dir, 'package.json'), JSON.stringify(json));
  writeFileSync(join(dir, 'text.js'), `export default '${textFor(n)}';`);
  const imports = `import { z } from '@tenon/sdk'; import text from './text.js';`;
  writeFileSync(join(dir, 'index.js'), `${imports} export default { name: 'numbered', tools: [${tool}] };`);
  return dir;
}

async function installing(home, isUpdate) {
  const { installPlugin, updatePlugin, userPlugins } = await import('@tenon/installer');
  return {
    async write(n) {
      const source = writeSource(home, n);
      await (isUpdate && n > 1 ? updatePlugin('numbered', { home }) : installPlugin(source, { home }));
    },
    async read() {
      const host = await createHost({ home });
      const n = numberIn((await host.callTool('which')).content[0].text);
      assert.deepEqual(
        host.plugins().map(({ version, state }) => [version, state]),
        [[`1.0.${n}`, 'active']],
      );
      assert.equal(userPlugins(home)[0].how, 'installed');
      await host.close();
      return n;
    },
  };
}

async function configuring(home) {
  const settings = defineSettings({
    credentials: { token: z.string().optional() },
    config: { text: z.string().optional() },
  });
  const tool = (name, handler) => defineTool({ name, description: 'A tool.', inputSchema: z.looseObject({}), handler });
  let found;
  const tools = [
    tool('write', async ({ n }, ctx) => {
      await settings.write(ctx, { token: `token-number-${n}`, text: textFor(n) });
      await ctx.store.update('text', () => textFor(n));
    }),
    tool('read', async (_, ctx) => {
      found = { ...settings.read(ctx), stored: await ctx.store.get('text') };
    }),
  ];
  const host = await createHost({ home, plugins: [definePlugin({ name: 'configured', settings, tools })] });
  return {
    close: () => host.close(),
    write: (n) => succeed(host, 'write', { n }),
    async read() {
      await succeed(host, 'read');
      return Math.min(numberIn(found.text), numberIn(found.stored), Number(found.token.split('-')[2]));
    },
  };
}

async function remembering(home) {
  const host = await createHost({ home, plugins: [(await import('@tenon/plugin-memory')).default] });
  const memory = await host.activate('memory');
  const recall = (query) => memory.recall({ query, limit: 10_000 });
  return {
    close: () => host.close(),
    async write(n) {
      await memory.save({ id: `note-${n}`, text: `kept ${n}` });
      await memory.save({ id: 'replaced', title: 'latest', text: textFor(n) });
      await recall('kept');
    },
    async read() {
      const n = numberIn((await recall('latest'))[0].text);
      const kept = new Set((await recall('kept')).map(({ text }) => text));
      for (const each of upTo(n)) assert.ok(kept.has(`kept ${each}`), `Note ${each} is lost`);
      return n;
    },
  };
}

async function talking(home) {
  const { createAgent } = await import('@tenon/agent');
  const provider = defineProvider({
    name: 'parrot',
    description: 'Calls a tool, and then repeats the message.',
    async *stream({ messages }) {
      const isAsked = messages.at(-1).role === 'user';
      if (isAsked) yield { type: 'tool-call', id: `c${messages.length}`, name: 'look', input: {} };
      else yield { type: 'text', text: messages.findLast(({ role }) => role === 'user').text };
      yield { type: 'finish', reason: isAsked ? 'tool-calls' : 'stop' };
    },
  });
  const look = defineTool({ name: 'look', description: 'A tool.', inputSchema: z.object({}), handler: () => 'seen' });
  const own = definePlugin({ name: 'own', providers: [provider], tools: [look] });
  const host = await createHost({
    home,
    env: {},
    config: { maxContextTokens: 1e9 },
    plugins: [own, (await import('@tenon/plugin-agent')).default],
  });
  const agent = createAgent(host);
  const session = await agent.open({ resume: (await agent.sessions()).length > 0 });
  return {
    close: () => session.close().then(() => host.close()),
    async write(n) {
      const reply = await session.send({ message: `${n} ${'é'.repeat(2000)}` });
      assert.equal(reply.outcome, 'done', JSON.stringify(reply));
    },
    read() {
      const answers = session.messages().filter(({ role, text }) => role === 'assistant' && text);
      const numbers = answers.map(({ text }) => Number.parseInt(text, 10));
      assert.deepEqual(numbers, upTo(numbers.length));
      return numbers.length;
    },
  };
}

async function succeed(host, tool, input) {
  const result = await host.callTool(tool, input);
  assert.ok(!result.isError, result.content[0]?.text);
}

export const WRITES = {
  install: (home) => installing(home, false),
  update: (home) => installing(home, true),
  config: configuring,
  memory: remembering,
  transcript: talking,
};
