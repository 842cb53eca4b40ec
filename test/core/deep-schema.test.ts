import { definePlugin, z } from '@tenon/sdk';
import { expect, test } from 'vitest';
import { startHost, textOf, tool } from '../support/host.js';

const nested = (depth) => (depth === 0 ? z.string() : z.object({ inner: nested(depth - 1) }));

test('a tool whose schema is very deep does not keep plugins from listing the tools', async () => {
  const handler = (_, ctx) => ctx.tools.list().map(({ name }) => name);
  const tools = [tool('deep', { inputSchema: nested(100) }), tool('list', { handler })];
  const host = await startHost({ plugins: [definePlugin({ name: 'p', tools })] });
  expect(textOf(await host.callTool('list'))).toContain('"deep"');
});
