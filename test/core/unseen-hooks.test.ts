import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pluginSource, sandbox, toolSource } from '../support/sandbox.js';

test('a guard whose hook hangs on a file that the cache cannot see is not skipped', async () => {
  const box = sandbox();
  const policy = JSON.stringify(join(box.root, 'policy'));
  const hooks = `hooks: existsSync(${policy}) ? { onToolCall: () => ({ action: 'deny', reason: 'No.' }) } : {}`;
  box.userPlugin('guard', pluginSource(hooks, `import { existsSync } from 'node:fs';`));
  box.userPlugin('tools', pluginSource(`tools: [${toolSource('work')}]`));

  expect((await box.tenon(['call', 'work'])).code).toBe(0);
  box.write('.', { policy: '' });
  expect((await box.tenon(['call', 'work'])).code).toBe(3);
});

test("a plugin that only mentions a hook's name is still listed without an import", async () => {
  const box = sandbox();
  const hooks = 'hooks: {\n  // onToolCall: () => {},\n  onShutdown: () => globalThis.socket?.onMessage(null) }';
  box.userPlugin('plain', pluginSource(hooks, box.mark('imported')));
  await box.tenon(['tools']);
  await box.tenon(['tools']);
  expect(box.takeMarks()).toEqual(['imported']);
});
