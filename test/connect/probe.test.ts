import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { probeHook } from '../../packages/clients/src/connect/probe.js';
import { sandbox } from '../support/sandbox.js';

// The sleep keeps the hook's output open, so the probe returns only once it has been stopped.
test.skipIf(process.platform === 'win32').each([
  ['exits', 'sleep 600 & echo > started', false],
  ['is cancelled', 'sleep 600 & echo > started; wait', true],
])('what a probed hook started is stopped when the hook %s', async (_, command, cancels) => {
  const { project, env } = sandbox();
  const cancel = new AbortController();
  const probed = probeHook(command, {}, { cwd: project, env, signal: cancel.signal });
  await expect.poll(() => existsSync(join(project, 'started')), { timeout: 20_000 }).toBe(true);
  if (cancels) cancel.abort();
  expect(await probed).toEqual(cancels ? expect.stringContaining('could not run') : undefined);
});
