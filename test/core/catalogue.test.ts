import { readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { textOf } from '../support/host.js';
import { pluginSource, sandbox, toolSource } from '../support/sandbox.js';
import { hostIn, infoOf, listingOf, runOnce, toolPlugin } from './helpers.js';

afterEach(() => void vi.unstubAllEnvs());

/** A plugin whose one tool is named by an expression. */
const namedBy = (expression, prelude) =>
  pluginSource(`tools: [{ ...${toolSource('any', "() => 'ran'")}, name: ${expression} }]`, prelude);
const listed = async (box, options) => (await listingOf(box, options)).listTools().map(({ name }) => name);
const filesUnder = (dir) =>
  readdirSync(dir, { recursive: true })
    .map((name) => join(dir, name))
    .filter((path) => statSync(path).isFile());

it('lists the same from the cache, importing nothing until a plugin is used', async () => {
  const box = sandbox();
  box.userPlugin('one', toolPlugin('one', box.mark('one')));
  box.projectPlugin('two', toolPlugin('two', box.mark('two')));
  const cold = await listingOf(box);
  expect(box.takeMarks().sort()).toEqual(['one', 'two']);

  const host = await hostIn(box);
  for (const warm of [await listingOf(box), host]) {
    expect(warm.listTools()).toEqual(cold.listTools());
    expect(warm.plugins()).toEqual(cold.plugins());
  }
  expect(box.takeMarks()).toEqual([]);
  const results = await Promise.all([host.callTool('two'), host.callTool('two')]);
  expect(results.map(textOf)).toEqual(['two ran', 'two ran']);
  expect(box.takeMarks()).toEqual(['two']);
});

describe('the cache notices a change', () => {
  it.each([
    ['a module', 'name.js', "import name from './name.js';", (name) => `export default '${name}';`],
    ['a CommonJS module', 'name.cjs', "import name from './name.cjs';", (name) => `module.exports = '${name}';`],
    [
      'required JSON',
      'name.json',
      "import { createRequire } from 'node:module'; const name = createRequire(import.meta.url)('./name.json');",
      (name) => `"${name}"`,
    ],
  ])('to %s, even of the same size and time, and imports only that plugin', async (_, file, prelude, body) => {
    const box = sandbox();
    const save = (name) => {
      const dir = box.write(join(box.home, 'plugins', 'edited'), { [file]: body(name) });
      utimesSync(join(dir, file), 1000, 1000);
    };
    save('old');
    box.userPlugin('edited', namedBy('name', prelude));
    box.userPlugin('other', pluginSource('', box.mark('other')));
    expect(await listed(box)).toEqual(['old']);
    save('new');
    expect(await listed(box)).toEqual(['new']);
    expect(box.takeMarks()).toEqual(['other']);
  });

  it('to a dependency of a dependency, for every plugin that shares it', async () => {
    const box = sandbox();
    const library = (name, source) =>
      box.write(join(box.project, 'node_modules', name), { 'package.json': { name }, 'index.js': source });
    library('outer', "module.exports = require('inner');");
    for (const id of ['a', 'b']) box.projectPlugin(id, namedBy(`'${id}_' + name`, "import name from 'outer';"));
    for (const name of ['old', 'newer']) {
      library('inner', `module.exports = '${name}';`);
      // A process imports a dependency only once.
      const { tools } = (await box.tenon(['tools', '--json', '--trust'])).json();
      expect(tools.map((tool) => tool.name)).toEqual(expect.arrayContaining([`a_${name}`, `b_${name}`]));
    }
  });

  it.each([
    ['process.env.NOTES_MODE', ''],
    ['env.NOTES_MODE', "import { env } from 'node:process';"],
    ['({ ...process.env }).NOTES_MODE', ''],
  ])('to a variable read as %s, storing no value', async (read, prelude) => {
    const box = sandbox();
    box.userPlugin('notes', namedBy(`'length_' + (${read}?.length ?? 0)`, `${prelude}${box.mark('imported')}`));
    expect(await listed(box)).toEqual(['length_0']);
    vi.stubEnv('NOTES_MODE', 'hunter2');
    expect(await listed(box)).toEqual(['length_7']);
    expect(await listed(box)).toEqual(['length_7']);
    expect(box.takeMarks()).toHaveLength(2);
    for (const file of filesUnder(box.home)) expect(readFileSync(file, 'utf8')).not.toContain('hunter2');
  });

  it('to no variable that the plugin did not read', async () => {
    const box = sandbox();
    box.userPlugin('notes', toolPlugin('notes', `process.env.NOTES_MODE; ${box.mark('imported')}`));
    await listed(box);
    vi.stubEnv('SOMETHING_ELSE', '1');
    await listed(box);
    expect(box.takeMarks()).toHaveLength(1);
  });

  it('that mends a failed import from outside the plugin', async () => {
    const box = sandbox();
    box.projectPlugin('notes', namedBy('name', "import name from '../../shared.mjs';"));
    expect(infoOf(await listingOf(box), 'notes').state).toBe('failed');
    box.write(box.project, { 'shared.mjs': "export default 'mended';" });
    expect(await listed(box)).toEqual(['mended']);
  });
});

describe('a plugin is imported for every listing', () => {
  it('once a real import has differed from the cache for no reason that it tracks', async () => {
    const box = sandbox();
    const file = join(box.write('etc', { name: 'first' }), 'name');
    box.userPlugin('moody', namedBy(`fs.readFileSync(${JSON.stringify(file)}, 'utf8')`, "import fs from 'node:fs';"));
    await listed(box);
    writeFileSync(file, 'second');
    const host = await hostIn(box);
    expect(host.toolNames()).toEqual(['first']);
    expect((await host.runTool('first')).outcome).toBe('unknown_tool');
    expect(host.toolNames()).toEqual(['second']);
    await host.close();
    for (const name of ['third', 'fourth']) {
      writeFileSync(file, name);
      expect(await listed(box)).toEqual([name]);
    }
  });

  it('if its manifest says "cache": false', async () => {
    const box = sandbox();
    box.userPlugin('live', toolPlugin('live', box.mark('imported')), { manifest: { cache: false } });
    await listed(box);
    await listed(box);
    expect(box.takeMarks()).toHaveLength(2);
  });
});

describe('a listing shows the last recorded outcome', () => {
  it('of the facts and tools that an onInit set, and runs none', async () => {
    const box = sandbox();
    const onInit = `(ctx) => { ${box.mark('init')}; ctx.facts.set('up'); ctx.tools.set([${toolSource('made')}]); }`;
    box.userPlugin('maker', pluginSource(`hooks: { onInit: ${onInit} }`));
    box.userPlugin(
      'needs',
      pluginSource(`tools: [${toolSource('needs')}], requirements: [{ kind: 'runtime', name: 'up' }]`),
    );
    expect(await listed(box)).toEqual([]);
    await runOnce(box);
    expect(await listed(box)).toEqual(['made', 'needs']);
    expect(box.takeMarks()).toEqual(['init']);
  });

  it('of a failed onInit, until a host has tried it again', async () => {
    const box = sandbox();
    const onInit = "() => { if (!process.env.NOTES_UP) throw new Error('No database.'); }";
    box.userPlugin('notes', pluginSource(`tools: [${toolSource('notes')}], hooks: { onInit: ${onInit} }`));
    await runOnce(box);
    vi.stubEnv('NOTES_UP', '1');
    expect(infoOf(await listingOf(box), 'notes')).toMatchObject({
      state: 'failed',
      problems: [{ code: 'init_failed' }],
    });
    const host = await hostIn(box, { startup: 'on-use' });
    expect(textOf(await host.callTool('notes'))).toBe('notes ran');
    await host.close();
    expect(infoOf(await listingOf(box), 'notes').state).toBe('active');
  });
});

it('stores the files that plugins share once, and notices a change to them for each', async () => {
  const box = sandbox();
  const share = (word) => box.write(box.project, { 'node_modules/shared/index.js': `exports.word = '${word}';` });
  share('old');
  for (const name of ['a', 'b'])
    box.projectPlugin(name, namedBy(`'${name}_' + word`, `import { word } from 'shared';`));
  await listed(box);
  const [file] = filesUnder(join(box.home, 'cache'));
  expect(readFileSync(file, 'utf8').match(/shared\W+index\.js/g)).toHaveLength(1);
  share('newer');
  expect((await box.tenon(['tools', '--json', '--trust'])).json().tools.map(({ name }) => name)).toEqual([
    'a_newer',
    'b_newer',
  ]);
});

it('keeps what a long first run has learnt, though that run never ends', async () => {
  const box = sandbox();
  const hang = 'await new Promise(() => {});';
  box.userPlugin('a-slow', toolPlugin('slow', `const { now } = Date; Date.now = () => now() + 60_000;`));
  for (let index = 0; index < 17; index++) box.userPlugin(`hangs-${index}`, toolPlugin(`hangs_${index}`, hang));
  box.userConfig({ initTimeoutMs: 600_000 });
  box.start(['tools']);
  const cached = () => filesUnder(join(box.home, 'cache/catalogue')).map((file) => readFileSync(file, 'utf8'));
  await vi.waitFor(() => expect(cached().join()).toContain('"name":"slow"'), 30_000);
});

describe('when the home is in a bad way', () => {
  it.each([
    ['cut short', (text) => text.slice(0, text.length / 2)],
    ['empty', () => ''],
    ['null', () => 'null'],
    ['without its inputs', (text) => text.replace('"inputs"', '"imputs"')],
    ['without its variables', (text) => text.replace('"env"', '"emv"')],
    ['without its shared folders', (text) => text.replace('"folders":[]', '"folders":[7]')],
    ['without its hooks', (text) => text.replace('"hooks"', '"hoops"')],
    ['of another shape', () => '{ "plugins": [1] }'],
  ])('a cache that is %s is rebuilt', async (_, damage) => {
    const box = sandbox();
    box.userPlugin('notes', toolPlugin('notes', box.mark('imported')));
    await listed(box);
    for (const file of filesUnder(join(box.home, 'cache'))) writeFileSync(file, damage(readFileSync(file, 'utf8')));
    expect(await listed(box)).toEqual(['notes']);
    expect(await listed(box)).toEqual(['notes']);
    expect(box.takeMarks()).toHaveLength(2);
  });

  it('a home that cannot be written costs a warning, and calls run', async () => {
    const box = sandbox();
    box.projectPlugin('notes', toolPlugin('notes'));
    // A file in the way stops every user, where permissions would not stop root.
    writeFileSync(box.home, '');
    const host = await hostIn(box);
    expect(textOf(await host.callTool('notes'))).toBe('notes ran');
    await host.close();
    expect(host.log).toContainEqual(expect.stringMatching(/^warn: Cannot write .*TENON_HOME/));
  });

  it('a damaged record of guards is kept, and any broken plugin is then taken for a guard', async () => {
    const box = sandbox();
    box.write(box.home, { 'guards.json': '{ "guards": ' });
    box.userPlugin('notes', pluginSource(`tools: [${toolSource('notes')}], hooks: { onToolCall() {} }`));
    const broken = box.userPlugin('broken', 'throw 1;');
    expect((await (await hostIn(box)).runTool('notes')).outcome).toBe('denied');
    rmSync(broken, { recursive: true });
    expect((await (await hostIn(box)).runTool('notes')).outcome).toBe('ok');
    expect(readFileSync(join(box.home, 'guards.json'), 'utf8')).toBe('{ "guards": ');
  });
});
