import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { CLI, pluginSource, sandbox, toolSource } from '../support/sandbox.js';

test('what a plugin writes by opening /dev/stdout goes to stderr', () => {
  const box = sandbox();
  const handler = `async () => {
    writeSync(openSync('/dev/stdout', 'w'), 'opened ');
    await writeFile('/dev/fd/1', 'promised ');
    await new Promise((resolve) => createWriteStream('/dev/stdout').end('streamed', resolve));
    return 'said';
  }`;
  const imports = `import { createWriteStream, openSync, writeSync } from 'node:fs'; import { writeFile } from 'node:fs/promises';`;
  box.userPlugin('noisy', pluginSource(`tools: [${toolSource('talk', handler)}]`, imports));
  // Through files, since the sockets that Node gives a child cannot be opened by name.
  const script = '"$0" "$1" call talk >>out 2>>err; cat out; cat err >&2';
  const options = { cwd: box.project, env: box.env, encoding: 'utf8' };
  const run = spawnSync('sh', ['-c', script, process.execPath, CLI], options);
  expect(run).toMatchObject({ stdout: 'said\n', stderr: 'opened promised streamed' });
});
