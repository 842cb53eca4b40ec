import { expect, test } from 'vitest';
import { pluginSource, sandbox } from '../support/sandbox.js';

const KEY = 'sk-key-for-the-tests-0123456789';
const saying = (code, stream, words) => ({ code, [stream]: expect.stringContaining(words) });

test('a provider is refused until login, selected by use, and not ready again after logout', async () => {
  const { tenon, home, readJson } = sandbox({ bundled: true });
  expect(await tenon(['run', 'hello'])).toMatchObject(saying(1, 'stderr', 'tenon login openai'));

  const login = await tenon(['login', 'openai'], { input: `\uFEFF${KEY}\r\n` });
  expect(login).toMatchObject(saying(0, 'stdout', 'Stored your key'));
  expect(Object.values(readJson(home, 'credentials.json').plugins['@tenon/plugin-models'].settings)).toEqual([KEY]);
  expect(await tenon(['use', 'provider', 'openai', '--model', 'm1'])).toMatchObject(saying(0, 'stdout', 'model m1'));

  expect((await tenon(['logout', 'openai', '--json'])).json()).toMatchObject({ removed: true });
  expect((await tenon(['use'])).stdout).toMatch(
    /✗ openai +selected, not ready[\s\S]*tenon login openai[\s\S]*✓ default +in use/,
  );
});

test('login never repeats a key that is given on the command line', async () => {
  const { tenon } = sandbox();
  for (const args of [['openai', KEY], ['openai', `--key=${KEY}`], [KEY]]) {
    const { code, stdout, stderr } = await tenon(['login', ...args]);
    expect(code).not.toBe(0);
    expect(stdout + stderr).toMatch(/provider/);
    expect(stdout + stderr).not.toContain(KEY);
  }
});

test("a project's selection wins, doctor shows one that is lost, and --default drops it", async () => {
  const { tenon, userPlugin, userConfig, project, readJson } = sandbox();
  const mode = (name) => `{ name: '${name}', description: 'The ${name} way.', run() {} }`;
  userPlugin('ways', pluginSource(`modes: [${mode('slow')}, ${mode('quick')}]`));
  expect((await tenon(['plugin', 'list'])).stdout).toMatch(/ways .* 2 modes\n/);
  expect((await tenon(['plugin', 'info', 'ways'])).stdout).toMatch(/Blocks\n +mode slow +The slow way\./);

  await tenon(['use', 'mode', 'slow', '--in-project', '--trust']);
  expect(readJson(project, '.tenon/config.json').use).toEqual({ mode: 'slow' });
  expect(await tenon(['use', 'mode', 'quick', '--trust'])).toMatchObject(saying(0, 'stderr', 'has its own'));

  userConfig({ use: { mode: 'gone' } });
  expect((await tenon(['doctor'])).stdout).toContain('The mode "gone" is selected, but no enabled plugin has it');
  expect((await tenon(['use', 'mode', '--default', '--json'])).json()).toEqual({ kind: 'mode', name: null });
});

test('plugin test counts a refused block as an error', async () => {
  const { tenon, write } = sandbox();
  const dir = write('ways', { 'index.js': pluginSource(`modes: [{ name: 'idle', description: 'Has no method.' }]`) });
  const tested = await tenon(['plugin', 'test', dir, '--json']);
  expect(tested.code).toBe(1);
  expect(tested.json().findings).toContainEqual(expect.objectContaining({ code: 'block_invalid', severity: 'error' }));
});
