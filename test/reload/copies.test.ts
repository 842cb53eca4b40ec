import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pluginSource, sandbox, toolSource } from '../support/sandbox.js';

/** Runs `body` in a process of its own, where Node's loader is the real one. It has `host`, `say` and `edit`. */
function inHost(box, body) {
  const script = `import { writeFileSync as edit } from 'node:fs';
    import { createHost } from '@tenon/core';
    const host = await createHost({ home: ${JSON.stringify(box.home)} });
    const say = async (tool) => console.log((await host.callTool(tool)).content[0].text);
    ${body}
    await host.close();`;
  const options = { cwd: import.meta.dirname, env: box.env, encoding: 'utf8' };
  const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', script], options);
  return stdout ? stdout.trim().split('\n') : stderr;
}

test("reloading one plugin's dependencies leaves another plugin with one copy of a library that they share", () => {
  const box = sandbox();
  const modules = box.write(join(box.home, 'node_modules'), {
    'lib/index.js': `module.exports = require('./main.js');`,
    'lib/main.js': `const state = require('./state.js'); exports.state = state; exports.isWhole = () => require('./state.js') === state;`,
    'lib/state.js': 'module.exports = {};',
    'word/index.js': `exports.word = 'old';`,
  });
  const prelude = `import { isWhole, state } from 'lib'; import { createRequire } from 'node:module';
    const require = createRequire(import.meta.url);
    const isOne = async () => [isWhole(), require('lib/state.js') === state, (await import('lib/state.js')).default === state];`;
  box.userPlugin(
    'a',
    pluginSource(
      `tools: [${toolSource('a', 'async () => word + await isOne()')}]`,
      `${prelude} import { word } from 'word';`,
    ),
  );
  box.userPlugin('b', pluginSource(`tools: [${toolSource('b', 'async () => String(await isOne())')}]`, prelude));

  const said = inHost(
    box,
    `edit(${JSON.stringify(join(modules, 'word/index.js'))}, "exports.word = 'newer';");
    await host.reload(); await say('a'); await say('b');
    console.log((await host.reload()).replaced.length);`,
  );
  expect(said).toEqual(['newertrue,true,true', 'true,true,true', '0']);
});

test('a version that outlives a broken edit keeps its CommonJS files, and can still have JSON read again', () => {
  const box = sandbox();
  const handler = `() => {
    delete require.cache[require.resolve('./data.json')];
    return ++require('./state.cjs').count + require('./data.json');
  }`;
  const source = `const { defineTool, z } = require('@tenon/sdk'); module.exports = { name: 'p', tools: [${toolSource('count', handler)}] };`;
  const files = { 'state.cjs': 'exports.count = 0;', 'data.json': '"a"' };
  const dir = box.userPlugin('p', source, { entry: 'index.cjs', files });

  const said = inHost(
    box,
    `await say('count');
    edit(${JSON.stringify(join(dir, 'index.cjs'))}, 'throw new Error("Broken")');
    edit(${JSON.stringify(join(dir, 'data.json'))}, '"b"');
    await host.reload(); await say('count');`,
  );
  expect(said).toEqual(['1a', '2b']);
});

test("a plugin's file that a library requires for it is the plugin's own copy, and is reloaded", () => {
  const box = sandbox();
  const prelude = `import load from 'loader'; import { word } from './word.cjs';
    const loaded = load(import.meta.dirname + '/word.cjs'), extra = load(import.meta.dirname + '/extra.cjs');`;
  const files = {
    'node_modules/loader/index.js': 'module.exports = (path) => require(path);',
    'word.cjs': '\uFEFFexports.word = {};',
    'extra.cjs': 'module.exports = "old";',
  };
  const tools = `tools: [${toolSource('say', '() => extra + (loaded.word === word)')}]`;
  const dir = box.userPlugin('p', pluginSource(tools, prelude), { files });

  const said = inHost(
    box,
    `await say('say');
    edit(${JSON.stringify(join(dir, 'extra.cjs'))}, 'module.exports = "newer";');
    await host.reload(); await say('say');
    console.log((await host.reload()).replaced.length);`,
  );
  expect(said).toEqual(['oldtrue', 'newertrue', '0']);
});
