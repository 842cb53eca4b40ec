import { expect, test } from 'vitest';
import { startModelServer } from '../support/model-server.js';
import { sandbox } from '../support/sandbox.js';
import { HEADERS, TOKEN } from '../webhook/helpers.js';

const SET_TOKEN = 'tenon config set @tenon/plugin-webhook token';

test('a new home has no problems, and the gateway says how to get a provider and a channel', async () => {
  const { tenon } = sandbox({ bundled: true });
  expect(await tenon(['doctor'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('No problems'),
    stderr: '',
  });
  const { code, stderr } = await tenon(['gateway']);
  expect(code).toBe(1);
  expect(stderr).toContain('tenon login anthropic');
  expect(stderr).toContain(SET_TOKEN);
});

test('the gateway serves the webhook once it has a token, and answers those who wait when it is stopped', async () => {
  const model = await startModelServer(['Hello.', { text: 'So', end: 'hang' }]);
  const { tenon, start, env, userConfig } = sandbox({ bundled: true });
  Object.assign(env, model.env('anthropic'));
  userConfig({ plugins: { '@tenon/plugin-webhook': { settings: { port: 0 } } } });
  expect(await tenon(['gateway'])).toMatchObject({ code: 1, stderr: expect.stringContaining(SET_TOKEN) });
  await tenon(['config', 'set', 'webhook', 'token'], { input: TOKEN });

  const { child, output, done } = start(['gateway', 'webhook']);
  await expect.poll(() => output.stdout, { timeout: 30_000 }).toMatch(/^✓ webhook http:\S+\n$/);
  const url = `${output.stdout.trim().split(' ').at(-1)}/conversations/a/messages`;
  const say = async (message) =>
    (await fetch(url, { method: 'POST', headers: HEADERS, body: JSON.stringify({ message }) })).json();
  expect(await say('hi')).toMatchObject({ outcome: 'done', text: 'Hello.' });
  expect(model.requests[0].body.model).toBe('claude-sonnet-5-5');

  const waiting = say('more');
  await expect.poll(() => model.requests.length, { timeout: 30_000 }).toBe(2);
  child.kill('SIGTERM');
  expect(await waiting).toMatchObject({ outcome: 'aborted' });
  expect(await done).toMatchObject({ code: 0, stderr: 'The gateway is running. Ctrl-C stops it.\n' });
});
