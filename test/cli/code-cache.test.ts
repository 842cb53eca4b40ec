import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { ENVELOPE, request } from '../mcp/helpers.js';
import { CLI, sandbox } from '../support/sandbox.js';

function copyOfCli(box) {
  const copy = join(box.root, 'cli');
  for (const folder of ['bin', 'dist']) cpSync(join(CLI, '../..', folder), join(copy, folder), { recursive: true });
  return copy;
}

test('the code cache is written once, and never used when it is damaged or its source has changed', () => {
  const box = sandbox();
  const copy = copyOfCli(box);
  const help = () => {
    const args = [join(copy, 'bin/tenon.js'), 'serve', '--help'];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { env: box.env, encoding: 'utf8' });
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    return stdout;
  };

  const expected = help();
  expect(existsSync(box.home)).toBe(false);

  box.write(box.home, { 'cache/other': '' });
  help();
  const folder = join(box.home, 'cache/code');
  const file = join(folder, readdirSync(folder)[0]);
  const written = statSync(file).ino;
  expect(help()).toBe(expected);
  expect(statSync(file).ino).toBe(written);

  const replaceIn = (path, from, to) => {
    const text = readFileSync(path, 'latin1');
    expect(text).toContain(from);
    writeFileSync(path, text.replace(from, to), 'latin1');
  };
  // Each edit keeps the length, which is all that V8 checks.
  replaceIn(file, 'over MCP', 'over XYZ');
  expect(help()).toBe(expected);
  expect(readFileSync(file, 'latin1')).not.toContain('over XYZ');

  replaceIn(join(copy, 'dist/main.cjs'), 'over MCP', 'over ABC');
  expect(help()).toContain('over ABC');

  // A save that fails leaves no draft behind.
  rmSync(file);
  mkdirSync(file);
  help();
  expect(readdirSync(folder)).toHaveLength(1);
});

test('a server whose files are gone, as after an upgrade, says so and ends', async () => {
  const box = sandbox();
  const copy = copyOfCli(box);
  const server = spawn(process.execPath, [join(copy, 'bin/tenon.js'), 'serve'], { env: box.env, cwd: box.root });
  onTestFinished(() => void server.kill());
  server.stdin.write(request(1, 'tools/list', { _meta: ENVELOPE }));
  await once(server.stdout, 'data');
  rmSync(join(copy, 'dist'), { recursive: true });
  server.stdin.write(request(2, 'prompts/list', { _meta: ENVELOPE }));
  expect(await text(server.stderr)).toContain('start the server again');
});
