import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { pluginSource, sandbox, toolSource } from '../support/sandbox.js';

// Text that only these have, and that minifying keeps.
const MARKERS = { zod: '$ZodString', 'the MCP SDK': 'does not support logging', 'the module hook': 'tenon-plugin:' };

const HELLO = { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'test', version: '1' } };

test('a run loads zod, the MCP SDK and the module hook only when it has a use for them', async () => {
  const box = sandbox({ bundled: true });
  box.userPlugin('one', pluginSource(`tools: [${toolSource('first')}]`));
  const folder = join(box.home, 'cache/code');
  // It fills the catalogue, with code that no later run should have to read.
  expect((await box.tenon(['tools'])).stdout).toContain('first');
  expect(existsSync(folder)).toBe(false);

  // The code cache begins with a list of the chunks that the run loaded.
  const loadedBy = async (run) => {
    rmSync(folder, { recursive: true, force: true });
    expect((await run()).code).toBe(0);
    const [list] = readFileSync(join(folder, readdirSync(folder)[0]))
      .subarray(4)
      .toString()
      .split('\n', 1);
    const sources = JSON.parse(list).map(([url]) => readFileSync(new URL(url), 'utf8'));
    return Object.keys(MARKERS).filter((name) => sources.some((source) => source.includes(MARKERS[name])));
  };
  const serving =
    (...requests) =>
    async () => {
      const { child, output, done } = box.start(['serve']);
      const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
      for (const [id, [method, params]] of [['initialize', HELLO], ...requests].entries()) {
        send({ id, method, params });
        await vi.waitFor(() => expect(output.stdout.split('\n')).toHaveLength(id + 2), 30_000);
        if (id === 0) send({ method: 'notifications/initialized' });
      }
      expect(output.stdout).not.toMatch(/"error"|"isError":true/);
      child.stdin.end();
      return done;
    };
  const event = { hook_event_name: 'PreToolUse', cwd: box.project, tool_name: 'Bash', tool_input: { command: 'ls' } };

  expect(await loadedBy(() => box.tenon(['--help']))).toEqual([]);
  expect(await loadedBy(() => box.tenon(['hook', 'claude-code'], { input: JSON.stringify(event) }))).toEqual(['zod']);
  expect(await loadedBy(serving(['tools/list', {}]))).toEqual([]);
  expect(await loadedBy(serving(['tools/call', { name: 'first', arguments: {} }]))).toEqual(['zod', 'the module hook']);
  expect(await loadedBy(serving(['resources/templates/list', {}]))).toContain('the MCP SDK');
});
