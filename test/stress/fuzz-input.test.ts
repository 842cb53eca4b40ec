// What arrives from clients, models and the command line. Nothing that is generated here is ever run or fetched.
import { answerEvent, hookClient, parseEvent } from '@tenon/clients';
import { TenonError } from '@tenon/core';
import { z } from '@tenon/sdk';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { parseSource } from '../../packages/installer/src/sources/table.js';
import { after, before, CLIENTS, event, shell } from '../hooks/helpers.js';
import { ENVELOPE, hostWith, messagesFrom, request, serve } from '../mcp/helpers.js';
import { textOf, tool } from '../support/host.js';
import { sandbox } from '../support/sandbox.js';
import { awkwardText, corrupted, damaged, fuzz, json } from './generators.js';

const PROMPTLY = { timeout: 20_000, interval: 1 };

test.each(['2025', '2026'])('no line keeps a %s client’s next request from its one reply', async (era) => {
  const host = await hostWith({ tools: [tool('echo')] });
  const _meta = era === '2026' ? { ...ENVELOPE, progressToken: 1 } : { progressToken: 1 };
  const hello = { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'fuzz', version: '1' } };
  const sound = [
    ['tools/call', { name: 'echo', arguments: { a: 1 }, _meta }],
    ['tools/list', { cursor: 'a', _meta }],
    ['resources/read', { uri: 'a://b', _meta }],
    ['prompts/get', { name: 'a', arguments: {}, _meta }],
  ].map(([method, params]) => ({ jsonrpc: '2.0', id: 7, method, params }));
  const line = fc.oneof(
    ...sound.map((message) => damaged(message).map((value) => Buffer.from(JSON.stringify(value)))),
    corrupted(JSON.stringify(sound[0])),
    json.map((value) => Buffer.from(JSON.stringify(value))),
  );
  const opening = era === '2025' ? request('open', 'initialize', hello) : request('open', 'tools/list', { _meta });
  const probe = request('probe', 'tools/call', sound[0].params);

  const outcomes = await fuzz(
    `framing ${era}`,
    fc.tuple(line, fc.nat(400)),
    async ([bytes, cut]) => {
      const { stdin, stdout, ended } = serve(host);
      const messages = messagesFrom(stdout);
      const all = Buffer.concat([Buffer.from(opening), bytes, Buffer.from(`\n${probe}`)]);
      stdin.write(all.subarray(0, opening.length + cut));
      stdin.write(all.subarray(opening.length + cut));
      const repliesTo = (id) => messages.filter((message) => message.id === id && !message.method);
      const isRequest = /^\{"jsonrpc":"2.0","id":7,"method":"/.test(bytes) && isJson(bytes) && !bytes.includes('\n');
      await vi.waitFor(
        () => expect([repliesTo('probe').length, isRequest && repliesTo(7).length]).toEqual([1, isRequest && 1]),
        PROMPTLY,
      );
      stdin.end();
      await ended;
      expect(repliesTo('probe').map(({ result }) => textOf(result))).toEqual(['{"a":1}']);
      expect(repliesTo(7).length).toBeLessThan(2);
      for (const { jsonrpc, result, error } of messages)
        expect([jsonrpc, Boolean(result) !== Boolean(error)]).toEqual(['2.0', true]);
      return messages.some(({ error }) => error) ? 'refused' : 'taken';
    },
    0.5,
  );
  expect(outcomes).toEqual(['refused', 'taken']);
});

function isJson(bytes) {
  try {
    return Boolean(JSON.parse(bytes));
  } catch {
    return false;
  }
}

test('repair leaves valid arguments alone, and any others are mended to valid ones or refused', async () => {
  const tree = z.object({
    n: z.number(),
    get more() {
      return z.array(tree).optional();
    },
  });
  const inputSchema = z.looseObject({
    n: z.int().optional(),
    on: z.boolean().nullable(),
    list: z.array(z.union([z.number(), z.object({ a: z.string() })])),
    pair: z.tuple([z.string(), z.number()]),
    counts: z.record(z.string(), z.number()),
    op: z.discriminatedUnion('is', [
      z.object({ is: z.literal('a'), v: z.number() }),
      z.object({ is: z.literal('b'), v: z.string() }),
    ]),
    tree,
  });
  const sound = {
    n: 1,
    on: true,
    list: [1, { a: '2' }],
    pair: ['1', 1],
    counts: { a: 1 },
    op: { is: 'b', v: '3' },
    tree: { n: 1, more: [{ n: 2 }] },
    extra: '4',
  };
  const host = await hostWith({ tools: [tool('t', { inputSchema, handler: () => 'ran' })] });
  const quoted = fc.tuple(damaged(sound), fc.subarray(Object.keys(sound), { maxLength: 2 })).map(([input, keys]) => ({
    ...input,
    ...Object.fromEntries(keys.map((key) => [key, JSON.stringify(input[key] ?? null)])),
  }));
  const outcomes = await fuzz(
    'repair',
    fc.oneof(damaged(sound), quoted, json),
    async (input) => {
      const sent = JSON.stringify(input);
      const { outcome, call } = await host.runTool('t', input);
      expect(JSON.stringify(input)).toBe(sent);
      expect(Object.keys(Object.prototype)).toEqual([]);
      const { success, data } = inputSchema.safeParse(input);
      if (success) expect([outcome, JSON.stringify(call.input)]).toEqual(['ok', JSON.stringify(data)]);
      else if (outcome === 'ok') expect(inputSchema.safeParse(call.input).success).toBe(true);
      else expect(outcome).toBe('invalid_input');
      return success ? 'valid' : outcome === 'ok' ? 'mended' : 'refused';
    },
    5,
  );
  expect(outcomes).toEqual(['mended', 'refused', 'valid']);
});

test('any text is a source that is no option, or gets a coded error that shows no password', async () => {
  const { project } = sandbox();
  const starts = [
    '',
    '',
    'file:',
    'file:///',
    'file://',
    'npm:',
    'github:',
    'git@',
    '@',
    '~',
    '-',
    'https://',
    'git+ssh://',
  ];
  const logins = ['https', 'HTTPS', 'git+https', 'ssh', 'git+ssh', 'ftp'].map((scheme) => `${scheme}://ada:hunter2@`);
  const piece = fc.oneof(
    fc.constantFrom(...'/:#@%?. -', 'a', 'a/b', '%2F', '%00', '.tgz', '.git', 'github.com', 'semver:', '^1'),
    awkwardText,
  );
  const text = fc
    .tuple(fc.constantFrom(...starts, ...logins), fc.array(piece, { maxLength: 5 }))
    .map((parts) => parts.flat().join(''));
  const outcomes = await fuzz(
    'sources',
    text,
    (source) => {
      try {
        expect(parseSource(source, project).spec).toMatch(/^[^-]/);
        return 'taken';
      } catch (error) {
        if (!(error instanceof TenonError)) throw error;
        expect([error.code, error.message.includes('hunter2')]).toEqual(['source_invalid', false]);
        return 'refused';
      }
    },
    5,
  );
  expect(outcomes).toEqual(['refused', 'taken']);
});

test('a file URL that cannot be decoded is no source', () => {
  for (const url of ['file:///a%2Fb', 'file:///100%'])
    expect(() => parseSource(url, '/')).toThrow('not a valid file URL');
});

test.each(CLIENTS)('no event of %s’s gets a call past a guard that denies all', async (name) => {
  const deny = () => ({ action: 'deny', reason: 'No.' });
  const host = await hostWith({ hooks: { onToolCall: deny, onMessage: deny, onToolResult() {} } });
  const patch = '*** Begin Patch\n*** Update File: a\n*** Move to: b\n@@\n-a\n+b\n*** End Patch';
  const sound = [
    shell(name, 'ls', { workspace_roots: ['/repo'] }),
    before(name, 'apply_patch', { command: patch }),
    before(name, 'MultiEdit', { file_path: 'a', edits: [{ old_string: 'a', new_string: 'b' }] }),
    before(name, 'read_many_files', { include: ['a'], paths: ['b'] }),
    before(name, 'mcp__far__echo', { a: 1 }, { mcp_context: { server_name: 'far', tool_name: 'echo' } }),
    after(name, { tool_response: { stdout: 'a', content: [{ type: 'text', text: 'a' }] }, tool_output: '{"a":1}' }),
    event(name, 'message', { prompt: 'Hello' }),
  ];
  const texts = fc.oneof(
    ...sound.map((payload) => damaged(payload).map((value) => JSON.stringify(value))),
    corrupted(JSON.stringify(sound[0])).map(String),
    corrupted(patch).map((bytes) => JSON.stringify(before(name, 'apply_patch', { command: String(bytes) }))),
  );
  const outcomes = await fuzz(
    `hook events, ${name}`,
    texts,
    async (text) => {
      let parsed;
      try {
        parsed = parseEvent(hookClient(name), text);
      } catch (error) {
        // The command refuses these with its exit code.
        expect(error.message).toMatch(/^The event|is not an event of/);
        return 'refused';
      }
      const { reply, failure } = await answerEvent(host, parsed);
      const sentAs = parsed.payload.hook_event_name;
      if (sentAs !== sound[0].hook_event_name && sentAs !== sound.at(-1).hook_event_name) return 'other';
      expect(failure ?? JSON.stringify(reply)).toMatch(/"(deny|block)"|"continue":false/);
      return 'denied';
    },
    2,
  );
  expect(outcomes).toEqual(['denied', 'other', 'refused']);
});

// JavaScript cannot make text of such an object, and a tool's result may hold one.
test.each(CLIENTS)('a result with a key named toString is withheld from %s like any other', async (name) => {
  const host = await hostWith({ hooks: { onToolResult: () => Promise.reject('No.') } });
  const odd = { toString: 1 };
  for (const fields of [{ tool_response: { content: [{ type: odd }] } }, { tool_name: odd }]) {
    const payload = after(name, { tool_name: 'MCP:echo', tool_response: 'a', tool_output: '"a"', ...fields });
    const { reply, failure } = await answerEvent(host, parseEvent(hookClient(name), JSON.stringify(payload)));
    expect(failure ?? JSON.stringify(reply)).toMatch(/withheld|did not run/);
  }
});
