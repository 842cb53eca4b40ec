import { expect, test } from 'vitest';
import { pluginSource, sandbox } from '../support/sandbox.js';
import { guardSource, hook, shell } from './helpers.js';

test.each([
  ['a guard spins', guardSource('for (;;);'), 'tenon'],
  ['a guard spins at import', guardSource('', 'for (;;);'), 'tenon'],
  ['an import never ends', guardSource('', 'await new Promise(() => {});'), 'tenon'],
  [
    'an observer spins',
    pluginSource(
      `hooks: { onToolCall: () => ({ action: 'deny', reason: 'No.' }), onEvent({ call }) { while (call); } }`,
    ),
    'g',
  ],
])('a denial is in the audit log once, though %s', async (_, source, decidedBy) => {
  const box = sandbox({ bundled: true });
  box.userPlugin('g', source);
  const args = decidedBy === 'tenon' ? ['--timeout', '1.5'] : [];
  expect(await hook(box, 'gemini', shell('gemini', 'ls'), { args })).toMatchObject({ reply: { decision: 'deny' } });
  box.userConfig({ plugins: { g: { enabled: false } } });
  expect((await box.tenon(['audit', '--json'])).json()).toMatchObject({
    verdict: 'deny',
    decidedBy,
    project: box.project,
    origin: { via: 'hook', client: 'gemini' },
  });
});
