import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pluginSource, sandbox, toolSource } from '../support/sandbox.js';

const doctor = async (box) => {
  const { plugins } = (await box.tenon(['doctor', '--json'])).json();
  return Object.fromEntries(plugins.map(({ id, state, problems: [first] }) => [id, { state, ...first }]));
};

test('a package.json or a script in UTF-16, which Node cannot read, fails with the way to mend it', async () => {
  const box = sandbox();
  for (const [name, entry] of [
    ['esm', 'index.js'],
    ['cjs', 'index.cjs'],
  ]) {
    const source = name === 'esm' ? pluginSource('') : `require('node:fs'); module.exports = require('./more.js');`;
    const dir = box.userPlugin(name, source, { entry, files: { 'more.js': 'module.exports = {};' } });
    const text = JSON.stringify(box.readJson(dir, 'package.json'));
    box.write(dir, { 'package.json': Buffer.from(`\uFEFF${text}`, 'utf16le') });
  }
  const mend = { state: 'failed', hint: expect.stringContaining('UTF-8') };
  const entries = ['index.js', 'index.cjs', 'index.ts'];
  for (const entry of entries) box.userPlugin(entry, Buffer.from(`\uFEFF${pluginSource('')}`, 'utf16le'), { entry });
  const named = entries.map((entry) => [entry, { message: expect.stringContaining(`${entry} is saved as UTF-16`) }]);
  expect(await doctor(box)).toMatchObject({ esm: mend, cjs: mend, ...Object.fromEntries(named) });
});

test('a syntax error is reported with its file and line', async () => {
  const box = sandbox();
  const broken = '// é😀é😀é😀é😀é😀\n\nconst = 1;\n\n\n\n\n\n';
  const plugins = {
    'ts-entry': ['index.ts', broken],
    'esm-entry': ['index.js', `import 'node:fs';${broken}`],
    'cjs-entry': ['index.cjs', broken],
    'ts-helper': ['index.ts', `import './bad.js';`, 'bad.ts'],
    'esm-helper': ['index.js', `import './bad.js';`, 'bad.js'],
    'cjs-helper': ['index.cjs', `require('./bad.cjs');`, 'bad.cjs'],
  };
  for (const [name, [entry, source, helper]] of Object.entries(plugins)) {
    box.userPlugin(name, source, { entry, files: helper ? { [helper]: broken } : {} });
  }
  const found = await doctor(box);
  for (const [name, [entry, , helper]] of Object.entries(plugins)) {
    expect.soft(found[name]).toMatchObject({ state: 'failed', code: 'import_failed' });
    expect.soft(found[name].message).toContain(`${join(name, helper ?? entry)}:3`);
  }
});

test('a plugin that cannot be imported says why, and the rest load', async () => {
  const box = sandbox();
  const causes = {
    'no-package': [`import 'left-pad';`, /left-pad/],
    'no-file': [`import './gone.js';`, /gone\.js/],
    'no-export': [`import { defineTol } from '@tenon/sdk'; defineTol();`, /defineTol/],
    'no-default': ['export const plugin = {};', /no default export/],
    throws: [`throw new Error('no database');`, /no database/],
    'throws-null': ['throw null;', /null/],
    exits: ['process.exit(0);', /process\.exit/],
  };
  for (const [name, [source]] of Object.entries(causes)) box.userPlugin(name, source, { entry: 'index.ts' });
  box.userPlugin('bad-json', `JSON.parse('{'); return;`, { entry: 'index.cjs' });
  box.userPlugin('sound', pluginSource(''));

  const found = await doctor(box);
  expect(found.sound.state).toBe('active');
  expect(found['bad-json'].message).toContain('JSON');
  for (const [name, [, cause]] of Object.entries(causes)) {
    expect.soft(found[name]).toMatchObject({ state: 'failed', message: expect.stringMatching(cause) });
  }
});

test('an onInit or a top-level await that never settles fails that plugin alone', async () => {
  const box = sandbox();
  const never = 'new Promise(() => {})';
  box.userPlugin('sound', pluginSource(`tools: [${toolSource('work')}]`));
  await box.plugins();
  box.userConfig({ initTimeoutMs: 2000 });
  box.userPlugin('hung-import', pluginSource('', `await ${never};`));
  box.userPlugin('hung-init', pluginSource(`hooks: { onInit: () => ${never} }`));

  expect(await doctor(box)).toMatchObject({
    'hung-import': { state: 'failed', code: 'import_timeout' },
    'hung-init': { state: 'failed', code: 'init_timeout' },
    sound: { state: 'active' },
  });
});

test('a misspelt hook, key or tool field is an error that suggests the right name', async () => {
  const box = sandbox();
  box.userPlugin('case', pluginSource('hooks: { onToolcall() {} }'));
  box.userPlugin('letter', pluginSource('hooks: { onShutdwn() {} }'));
  box.userPlugin('key', pluginSource('tool: []'));
  box.userPlugin('field', pluginSource(`tools: [${toolSource('t', undefined, 'timeoutMS: 5')}]`));

  expect(await doctor(box)).toMatchObject({
    case: { state: 'failed', message: expect.stringMatching(/onToolcall.*onToolCall/) },
    letter: { state: 'failed', message: expect.stringMatching(/onShutdwn.*onShutdown/) },
    key: { state: 'failed', message: expect.stringMatching(/tool.*tools/) },
    field: { state: 'active', message: expect.stringMatching(/timeoutMS.*timeoutMs/) },
  });
});

test.each([
  ['an ES module', `import { fail } from './x.js';\nexport default`, 'export const fail'],
  ['CommonJS', `const { fail } = require('./x.js');\nmodule.exports =`, 'exports.fail'],
])('a stack trace from installed TypeScript, as %s, shows the source line', async (_, head, declaration) => {
  const box = sandbox();
  const helper = [
    'interface Unused {',
    '  gone: string;',
    '}',
    'enum Level { Low, High }',
    `${declaration} = (): never => {`,
    '  throw new Error(Level[1]);',
    '};',
  ];
  const schema = `{ '~standard': { validate: (value) => ({ value }), jsonSchema: { input: () => ({}) } } }`;
  const source = `${head} { name: 'p', tools: [{ name: 'fail', description: '', inputSchema: ${schema}, handler: fail }] };`;
  const dir = box.projectPlugin('typed', source, { entry: 'src/index.ts', files: { 'src/x.ts': helper.join('\n') } });

  const { code, stderr } = await box.tenon(['call', 'fail', '--trust']);
  expect(code).toBe(1);
  expect(stderr).toContain('fail failed: High');
  expect(stderr).toContain(`${join(dir, 'src/x.ts')}:6:9`);
});

test('a plugin that imports a zod that it lacks is pointed to the one in the SDK', async () => {
  const box = sandbox();
  box.userPlugin('own-zod', `import 'zod';`, { entry: 'index.js' });
  expect((await doctor(box))['own-zod'].hint).toContain("import { z } from '@tenon/sdk'");
});
