import { expect, test, vi } from 'vitest';
import { textOf } from '../support/host.js';
import { connect } from '../support/mcp-client.js';
import { pluginSource, sandbox, toolSource } from '../support/sandbox.js';

const PATIENTLY = { timeout: 30_000 };

test("what a plugin prints goes to stderr, and never into MCP's or --json's output", async () => {
  const box = sandbox();
  const ways = {
    log: 'console.log',
    info: 'console.info',
    write: 'process.stdout.write',
    imported: 'stdout.write',
    required: 'write',
    ownConsole: 'new console.Console(process.stdout).log',
    descriptor: '((text) => writeSync(1, text))',
    wholeFile: '((text) => writeFileSync(1, text))',
    byPath: `((text) => writeFileSync('/dev/stdout', text))`,
    child: `((text) => execSync('echo ' + text, { stdio: 'inherit' }))`,
  };
  const noise = (when) =>
    Object.entries(ways)
      .map(([name, way]) => `${way}('${name} ${when}');`)
      .join('');
  const prelude = `import { execSync } from 'node:child_process'; import { writeFileSync, writeSync } from 'node:fs';
    import { stdout } from 'node:process'; import write from './write.cjs'; ${noise('at import')}`;
  box.userPlugin(
    'noisy',
    pluginSource(`tools: [${toolSource('talk', `() => { ${noise('in a call')} return 'said'; }`)}]`, prelude),
    {
      files: { 'write.cjs': `module.exports = (text) => require('node:process').stdout.write(text);` },
    },
  );

  const called = await box.tenon(['call', 'talk', '--json']);
  expect(textOf(called.json())).toBe('said');
  const served = await serveOneCall(box, 'talk');
  await vi.waitFor(() => expect(served.output.stdout).toContain('said'), PATIENTLY);
  served.child.stdin.end();
  const { stdout, stderr } = await served.done;
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).id),
  ).toEqual([1, 2]);
  for (const log of [called.stderr, stderr]) {
    for (const name of Object.keys(ways)) expect(log).toMatch(new RegExp(`${name} at import.*${name} in a call`, 's'));
  }
});

test("a program that inherits the server's stdio neither reads its requests nor writes among its replies", async () => {
  const box = sandbox();
  const run = `() => new Promise((done) => {
    const script = 'console.log("read " + fs.readFileSync(0).length)';
    spawn(process.execPath, ['-e', script], { stdio: 'inherit' }).on('exit', () => done('ended'));
  })`;
  box.userPlugin(
    'p',
    pluginSource(`tools: [${toolSource('run', run)}]`, `import { spawn } from 'node:child_process';`),
  );
  const { output } = serveOneCall(box, 'run');
  await expect.poll(() => output.stdout, PATIENTLY).toContain('ended');
  await expect.poll(() => output.stderr, PATIENTLY).toContain('read 0');
  expect(output.stdout).not.toContain('read 0');
});

test("a throw or a rejection in a plugin's timer is logged under its name, and the server goes on", async () => {
  const box = sandbox();
  const slips = (when) =>
    `setTimeout(() => { throw new Error('thrown ${when}'); }); setTimeout(() => Promise.reject('rejected ${when}'));`;
  box.userPlugin('at-import', pluginSource('', slips('at-import')));
  box.userPlugin('at-init', pluginSource(`hooks: { onInit() { ${slips('at-init')} } }`));
  box.userPlugin('in-hook', pluginSource(`hooks: { onToolCall() { ${slips('in-hook')} } }`));
  box.userPlugin(
    'in-tool',
    pluginSource(`tools: [${toolSource('slip', `() => { ${slips('in-tool')} return 'ok'; }`)}]`),
  );
  const { call, stderr } = await connect(box);

  await call('slip');
  for (const name of ['at-import', 'at-init', 'in-hook', 'in-tool']) {
    for (const how of ['thrown', 'rejected']) {
      await expect.poll(stderr, PATIENTLY).toMatch(new RegExp(`\\[${name}\\] .*${how} ${name}`));
    }
  }
  expect(textOf(await call('slip'))).toBe('ok');
});

/** A plugin that keeps the event loop busy, with a tool that never returns and one with much to say. */
function clinging() {
  const box = sandbox();
  const hang = `(_, { signal }) => new Promise(() => {
    signal.addEventListener('abort', () => ${box.mark('aborted')});
    console.log('hanging');
  })`;
  const tools = [toolSource('hang', hang), toolSource('flood', `() => 'x'.repeat(2_000_000)`)];
  const onShutdown = `async () => { await new Promise((resolve) => setTimeout(resolve, 20)); ${box.mark('shut down')}; }`;
  box.userPlugin(
    'p',
    pluginSource(`tools: [${tools}], hooks: { onShutdown: ${onShutdown} }`, 'setInterval(() => {}, 1000);'),
  );
  box.userConfig({ maxResultChars: 5_000_000 });
  return box;
}

function serveOneCall(box, name) {
  const served = box.start(['serve']);
  const clientInfo = { name: 'script', version: '1' };
  const messages = [
    { id: 1, method: 'initialize', params: { protocolVersion: '2025-11-25', capabilities: {}, clientInfo } },
    { method: 'notifications/initialized' },
    { id: 2, method: 'tools/call', params: { name } },
  ];
  served.child.stdin.write(messages.map((message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`).join(''));
  return served;
}

test('a command ends although a plugin holds a timer, with its output flushed and the plugin shut down', async () => {
  const box = clinging();
  expect((await box.tenon(['tools'])).code).toBe(0);
  const { code, stdout } = await box.tenon(['call', 'flood']);
  expect([code, stdout.length, box.takeMarks()]).toEqual([0, 2_000_001, ['shut down']]);
});

test('a reader that goes away early is no fault', async () => {
  const box = clinging();
  const { child, done } = box.start(['call', 'flood']);
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await done).toMatchObject({ code: 0, stderr: '' });
  expect(box.takeMarks()).toEqual(['shut down']);
});

test.each([
  ['serve', 'stdin closes', (child) => child.stdin.end(), 0],
  ['serve', 'SIGTERM', (child) => child.kill('SIGTERM'), 0],
  ['serve', 'SIGINT', (child) => child.kill('SIGINT'), 0],
  ['call', 'SIGINT', (child) => child.kill('SIGINT'), 130],
])('%s, when %s, aborts its calls, shuts plugins down and exits', async (command, _, end, code) => {
  const box = clinging();
  const { child, output, done } = command === 'serve' ? serveOneCall(box, 'hang') : box.start(['call', 'hang']);
  await expect.poll(() => output.stderr, PATIENTLY).toContain('hanging');
  end(child);
  expect([(await done).code, box.takeMarks()]).toEqual([code, ['aborted', 'shut down']]);
});

test('a script that pipes in its requests gets the answers, even when the host is slow to start', async () => {
  const box = sandbox();
  box.userPlugin(
    'slow',
    pluginSource(`tools: [${toolSource('work')}]`, 'await new Promise((go) => setTimeout(go, 1200));'),
  );
  const { child, done } = serveOneCall(box, 'work');
  child.stdin.end('this line is not JSON\n');
  expect(await done).toMatchObject({ code: 0, stdout: expect.stringContaining('work ran') });
});
