import { DEADLINE_SECONDS, hookRoutes } from '@tenon/clients';
import { definePlugin } from '@tenon/sdk';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startHost } from '../support/host.js';

test('a hook route denies a call whose guards outlast its deadline', async () => {
  const onToolCall = vi.fn(() => new Promise(() => {}));
  const plugins = [definePlugin({ name: 'stuck', hooks: { onToolCall } })];
  const host = await startHost({ plugins, config: { hookTimeoutMs: 3_600_000 } });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());

  const body = { hook_event_name: 'PreToolUse', cwd: process.cwd(), tool_name: 'Bash', tool_input: { command: 'ls' } };
  const response = hookRoutes(host)['/hooks/claude-code']({ body });
  await vi.waitFor(() => expect(onToolCall).toHaveBeenCalled());
  await vi.advanceTimersByTimeAsync(DEADLINE_SECONDS * 1000);
  expect((await (await response).json()).hookSpecificOutput).toMatchObject({
    permissionDecision: 'deny',
    permissionDecisionReason: expect.stringContaining('no verdict within 20 s'),
  });
});
