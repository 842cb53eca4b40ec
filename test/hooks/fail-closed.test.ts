import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { WAIT } from '../support/http-server.js';
import { CLI, pluginSource, sandbox } from '../support/sandbox.js';
import { after, DENIAL, guardSource, hook, shell } from './helpers.js';

const saying = (text) => expect.stringContaining(text);
const LS = shell('gemini', 'ls');
const CHILDREN = `import { execFileSync, spawn } from 'node:child_process';`;

test.each([
  ['no input', 'gemini', [], '', 'not JSON'],
  ['JSON that is no event', 'gemini', [], '[]', 'not a JSON object'],
  ["another client's event", 'codex', [], LS, 'BeforeTool'],
  ['an unknown client', 'nobody', [], LS, 'claude-code'],
  ['an unknown option', 'gemini', ['--nothing'], LS, '--nothing'],
  ['a time-out that is no number', 'gemini', ['--timeout', 'soon'], LS, '--timeout'],
])('%s exits with 2', async (_, client, args, payload, why) => {
  expect(await hook(sandbox(), client, payload, { args })).toMatchObject({ code: 2, stdout: '', stderr: saying(why) });
});

test('input that is too large, or never ends, exits with 2', async () => {
  const box = sandbox();
  expect(await hook(box, 'gemini', ' '.repeat(2 ** 25 + 1))).toMatchObject({ code: 2, stderr: saying('32 MB') });
  const { done } = box.start(['hook', 'gemini', '--timeout', '0.3']);
  expect(await done).toMatchObject({ code: 2, stderr: saying('did not end') });
});

test('a damaged install exits with 2', () => {
  const box = sandbox();
  const bin = join(box.write('bin', { 'tenon.mjs': readFileSync(CLI) }), 'tenon.mjs');
  const run = spawnSync(process.execPath, [bin, '--project', '.', 'hook', 'codex'], { env: box.env, encoding: 'utf8' });
  expect(run).toMatchObject({ status: 2, stderr: saying('Denied by tenon') });
});

test('a broken config or a missing project denies a call, and withholds a result', async () => {
  const box = sandbox();
  const ran = after('gemini', { tool_response: { llmContent: 'text' } });
  const args = ['--project', 'gone'];
  expect((await hook(box, 'gemini', LS, { args })).reply).toEqual(DENIAL.gemini(saying('no folder at gone')));
  expect((await hook(box, 'gemini', ran, { args })).reply).toEqual(DENIAL.gemini(saying('withheld')));
  box.userConfig('{ "plugins": ');
  expect((await hook(box, 'gemini', LS)).reply).toEqual(DENIAL.gemini(saying('config.json')));
  expect((await hook(box, 'gemini', ran)).reply).toEqual(DENIAL.gemini(saying('withheld')));
});

test.each([
  ['never answers', 'await new Promise(() => {});'],
  ['spins after an await', 'await null; for (;;);'],
  ['spins at import', '', 'for (;;);'],
  [
    'waits for a program',
    `try { execFileSync(process.execPath, ['-e', 'setTimeout(() => {}, 60000)']); } catch {}`,
    CHILDREN,
  ],
])('a guard that %s ends as a deny', async (_, body, prelude) => {
  const box = sandbox();
  box.userPlugin('g', guardSource(body, prelude));
  const run = await hook(box, 'gemini', LS, { args: ['--timeout', '1.5'] });
  expect(run).toMatchObject({ code: 0, reply: DENIAL.gemini(saying('within 1.5 s')) });
});

test.each([
  ['process.exit(0);', ''],
  ['try { process.reallyExit(0); } catch {}', ''],
  ['', 'process.reallyExit(0);'],
])('a guard that exits ends as a deny: %s %s', async (body, prelude) => {
  const box = sandbox();
  box.userPlugin('g', guardSource(body, prelude));
  expect(await hook(box, 'gemini', LS)).toMatchObject({ code: 0, reply: DENIAL.gemini(saying('process.')) });
});

test('a signal ends as a deny', async () => {
  const box = sandbox();
  box.userPlugin('g', guardSource(`console.log('judging'); await new Promise(() => {});`));
  const { child, output, done } = box.start(['hook', 'gemini']);
  child.stdin.end(JSON.stringify(LS));
  await vi.waitFor(() => expect(output.stderr).toContain('judging'), WAIT);
  child.kill('SIGTERM');
  const { code, json } = await done;
  expect([code, json()]).toEqual([0, DENIAL.gemini(saying('SIGTERM'))]);
});

test("a plugin's output, exit listener or spinning observer cannot spoil the answer", async () => {
  const box = sandbox();
  const noisy = `const noise = [process.execPath, ['-p', '1'], { stdio: 'inherit' }];
    execFileSync(...noise);
    process.getBuiltinModule('node:fs').writeSync(1, 'noise');
    await new Promise((resolve) => spawn(...noise).on('exit', resolve));
    process.on('exit', () => { process.exitCode = 1; });
    return { action: 'deny', reason: 'No.' };`;
  box.userPlugin('g', guardSource(noisy, CHILDREN));
  box.userPlugin('observer', pluginSource(`hooks: { onEvent({ call }) { while (call); } }`));
  expect(await hook(box, 'gemini', LS)).toMatchObject({ code: 0, reply: DENIAL.gemini('Denied by g: No.') });
});
