import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import ts from '@typescript/typescript6';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { root } from '../../scripts/lib/workspace.js';
import { sandbox } from '../support/sandbox.js';
import { blocksIn } from './pages.js';

const samples = blocksIn('ts', 'typescript');
const plugins = samples.filter(({ code }) => code.includes('export default definePlugin'));
const programs = samples.filter(({ code }) => code.includes('createHost('));

/** The type errors in these samples, each at its line in its page. */
function typeErrors(blocks) {
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
  const options = ts.convertCompilerOptionsFromJson(
    { ...config.compilerOptions, moduleDetection: 'force' },
    root,
  ).options;
  // The files are never written. Their folder decides which packages they can import.
  const files = new Map(blocks.map((block, i) => [`${import.meta.dirname.replaceAll('\\', '/')}/${i}.ts`, block]));
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => files.get(path)?.code ?? ts.sys.readFile(path);
  const program = ts.createProgram([...files.keys()], options, host);

  return [...files].flatMap(([path, { page, line }]) => {
    const file = program.getSourceFile(path);
    return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map((error) => {
      const at = line + 1 + file.getLineAndCharacterOfPosition(error.start).line;
      return `${page}:${at}: ${ts.flattenDiagnosticMessageText(error.messageText, '\n')}`;
    });
  });
}

test('every sample type-checks against the source, and a planted mistake does not', () => {
  const code = "import { definePlugin } from '@tenon/sdk';\ndefinePlugin({ name: 1 });";
  expect(typeErrors([...samples, { code, page: 'planted', line: 0 }])).toEqual([
    "planted:2: Type 'number' is not assignable to type 'string'.",
  ]);
});

test('the manual has whole plugins and whole programs to run', () => {
  expect(plugins).not.toEqual([]);
  expect(programs).not.toEqual([]);
});

test.each(plugins)('the plugin at $where loads and starts', async ({ code }) => {
  const box = sandbox();
  box.userPlugin('sample', code, { entry: 'index.ts' });
  const [{ state, problems }] = (await box.tenon(['doctor', '--json'])).json().plugins;

  // A sample may require what this machine lacks, or a licence.
  const faults = problems.filter(({ code }) => !['locked', 'missing', 'not_ready'].includes(code));
  expect(faults).toEqual([]);
  expect(['active', 'skipped', 'locked']).toContain(state);
});

test.each(programs)('the program at $where runs, and prints what it says', async ({ code }) => {
  const box = sandbox();
  const compilerOptions = { target: ts.ScriptTarget.ES2023, module: ts.ModuleKind.ESNext };
  box.write(box.project, { 'sample.mjs': ts.transpileModule(code, { compilerOptions }).outputText });
  symlinkSync(join(root, 'test/node_modules'), join(box.project, 'node_modules'), 'junction');

  const options = { cwd: box.project, env: box.env, extendEnv: false, input: '', lines: true };
  const { stdout } = await execa(process.execPath, ['sample.mjs'], options);

  const promised = code.match(/(?<=\/\/ Prints: ).*/g);
  if (promised) expect(stdout).toEqual(promised);
});
