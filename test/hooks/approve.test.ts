import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { loadApprovals } from '@tenon/clients';
import { Secrets } from '@tenon/core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WAIT } from '../support/http-server.js';
import { sandbox } from '../support/sandbox.js';
import { answering, guardSource, hook, shell } from './helpers.js';

const { settleApproval } = await loadApprovals();
const idIn = (reply) => JSON.stringify(reply ?? '').match(/tenon approve (\w+)/)?.[1];
const asks = { onToolCall: () => ({ action: 'ask', reason: 'Sure?' }) };

/** Runs `tenon approve` with pipes that pass for a terminal, and presses a key at its question. */
async function approveAtTerminal(box, id, key) {
  const source = `Object.assign(process.stdin, { isTTY: true, setRawMode() {} });
    Object.assign(process.stderr, { isTTY: true, hasColors: () => false });`;
  const preload = pathToFileURL(join(box.write('.', { 'terminal.mjs': source }), 'terminal.mjs'));
  const { child, output, done } = box.start(['approve', id], { env: { NODE_OPTIONS: `--import=${preload}` } });
  await vi.waitFor(() => expect(output.stderr).toContain('Approve it'), WAIT);
  child.stdin.write(key);
  return done;
}

test('a person at a terminal, and nobody else, approves a call once', async () => {
  const box = sandbox();
  box.userPlugin('g', guardSource(`return { action: 'ask', reason: 'Sure?' };`));
  const push = async () => idIn((await hook(box, 'codex', shell('codex', 'git push'))).reply);
  const id = await push();
  expect((await box.tenon(['approve', id], { input: 'y\n' })).code).toBe(3);
  expect(await push()).toBe(id);

  expect(await approveAtTerminal(box, id, 'y')).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/git push.*Sure\?/s),
  });
  const [next, ...others] = (await Promise.all([push(), push()])).filter(Boolean);
  expect([next === id, typeof next, others]).toEqual([false, 'string', []]);
  expect((await approveAtTerminal(box, next, 'n')).code).toBe(3);
  expect(await push()).toBeDefined();
});

test('an approval is for that exact call, and expires', async () => {
  const { home } = sandbox();
  const answer = await answering(asks, { home });
  const send = async (client, ...call) => idIn(await answer(client, shell(client, ...call)));
  await settleApproval(home, await send('codex', 'git push'), true);
  expect(await send('codex', 'git push -f')).toBeDefined();
  expect(await send('codex', 'git push', { cwd: '/other' })).toBeDefined();
  expect(await send('gemini', 'git push')).toBeDefined();
  expect(await send('codex', 'git push')).toBeUndefined();

  const id = await send('codex', 'git push');
  await settleApproval(home, id, true);
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 11 * 60_000 });
  onTestFinished(() => vi.useRealTimers());
  expect(await send('codex', 'git push')).toBeDefined();
  await expect(settleApproval(home, id, true)).rejects.toMatchObject({ code: 'unknown_approval' });
});

test('one approval does for two registrations that have different plugins', async () => {
  const { home } = sandbox();
  const send = async (chain) =>
    idIn(await (await answering(asks, { home, turn: { event: 'e', chain } }))('codex', shell('codex', 'ls')));
  await settleApproval(home, await send('a'), true);
  expect([await send('a'), await send('b'), await send('b')]).toEqual([undefined, undefined, expect.any(String)]);
});

test('a waiting call is stored privately, and masked', async () => {
  const { home } = sandbox();
  const secrets = new Secrets();
  const answer = await answering(
    { onToolCall: (ctx) => void ctx.mask('a-long-secret-value') ?? asks.onToolCall() },
    { home, secrets },
  );
  await answer('codex', shell('codex', 'login a-long-secret-value'));
  const file = join(home, 'approvals.json');
  expect(readFileSync(file, 'utf8')).toContain('login');
  expect(readFileSync(file, 'utf8')).not.toContain('a-long-secret-value');
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

test("a waiting call is stored masked, though the program did not pass the host's secrets", async () => {
  const { home } = sandbox();
  const onToolCall = ({ mask }) => mask('a-secret-value') ?? { action: 'ask', reason: 'Sure?' };
  await (await answering({ onToolCall }, { home }))('gemini', shell('gemini', 'echo a-secret-value'));
  expect(readFileSync(join(home, 'approvals.json'), 'utf8')).toContain('echo [masked]');
});
