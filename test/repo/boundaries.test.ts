import { cpSync, existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, relative } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { execaNode } from 'execa';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { packagesIn, readManifest, root } from '../../scripts/lib/workspace.js';

// Written out apart from the config, so that loosening a rule takes an edit in both.
const NAMES = 'sdk core mcp clients agent installer license console ai-sdk testing cli plugin-a plugin-b'.split(' ');
const MAY_IMPORT: Record<string, string[]> = {
  mcp: ['core'],
  clients: ['core'],
  agent: ['core'],
  installer: ['core'],
  license: ['core'],
  console: ['core', 'installer'],
  'ai-sdk': ['core'],
  testing: ['core', 'agent'],
  cli: NAMES,
};

/** What it is, the file to plant, its text, and the rule that must catch it. */
const VIOLATIONS = [
  ['an example plugin imports core', 'examples/plugin-greeting/src/x.ts', "import '@tenon/core';", 'plugin-boundary'],
  ['core imports an example plugin', 'packages/core/src/x1.ts', "import 'tenon-plugin-greeting';", 'core-boundary'],
  ['only a type crosses', 'packages/plugin-a/src/x1.ts', "import type { A } from '@tenon/core';", 'plugin-boundary'],
  ['the import is dynamic', 'packages/plugin-a/src/x2.ts', "await import('@tenon/core');", 'plugin-boundary'],
  ['a plugin’s test imports core', 'packages/plugin-a/src/x.test.ts', "import '@tenon/core';", 'plugin-test-boundary'],
  ['a package has no row', 'packages/stranger/src/x.ts', "import '@tenon/sdk';", 'unlisted-package'],
  ['the sdk imports a Node module', 'packages/sdk/src/x1.ts', "import 'node:fs';", 'sdk-does-no-io'],
  ['the sdk imports another library', 'packages/sdk/src/x2.ts', "import 'tsup';", 'sdk-does-no-io'],
  ['an import does not resolve', 'packages/core/src/x2.ts', "import './missing.js';", 'no-unresolvable'],
  ['two files import each other', 'packages/core/src/cycle-a.ts', "import './cycle-b.js';", 'no-cycle'],
  [
    'a path leads into another package',
    'packages/core/src/x3.ts',
    "import '../../sdk/src/index.js';",
    'no-relative-import-across-packages',
  ],
];

const copy = realpathSync(mkdtempSync(join(tmpdir(), 'tenon-boundaries-')));
let inCleanTree: Awaited<ReturnType<typeof cruise>>;
let inPlantedTree: typeof inCleanTree;

function write(path: string, text: string) {
  mkdirSync(dirname(join(copy, path)), { recursive: true });
  writeFileSync(join(copy, path), text);
}

function link(target: string, path: string) {
  mkdirSync(dirname(join(copy, path)), { recursive: true });
  symlinkSync(target, join(copy, path), 'junction');
}

/** Every package of ours resolves from everywhere in the copy, so that only the rules stand in an import's way. */
function copyWorkspace() {
  cpSync(join(root, '.dependency-cruiser.cjs'), join(copy, '.dependency-cruiser.cjs'));
  cpSync(join(root, 'tsup.shared.ts'), join(copy, 'tsup.shared.ts'));
  for (const folder of [root, ...packagesIn('packages'), ...packagesIn('examples')]) {
    const path = relative(root, folder);
    const { name, dependencies, devDependencies } = readManifest(folder);
    if (path) {
      const filter = (source: string) => !['node_modules', 'dist'].includes(basename(source));
      cpSync(folder, join(copy, path), { recursive: true, filter });
      link(join(copy, path), join('node_modules', name));
    }
    for (const [dependency, range] of Object.entries<string>({ ...dependencies, ...devDependencies })) {
      const installed = join(path, 'node_modules', dependency);
      if (!range.startsWith('workspace:')) link(realpathSync(join(root, installed)), installed);
    }
  }
}

function plant() {
  for (const name of NAMES) {
    if (!existsSync(join(copy, 'packages', name))) link(join(copy, 'packages', name), `node_modules/@tenon/${name}`);
    const folder = join(copy, 'packages', name);
    const manifest = existsSync(folder) ? readManifest(folder) : { name: `@tenon/${name}` };
    const exports = { '.': './src/planted.ts', ...manifest.exports };
    write(`packages/${name}/package.json`, JSON.stringify({ ...manifest, exports }));
    write(`packages/${name}/src/planted.ts`, 'export {};');
    for (const other of NAMES) write(`packages/${name}/src/uses-${other}.ts`, `import '@tenon/${other}';`);
  }
  for (const [, path, text] of VIOLATIONS) write(path, text);
  write('examples/plugin-greeting/index.js', 'export {};');
  write('packages/core/src/cycle-b.ts', "import './cycle-a.js';");
  write('packages/plugin-a/src/fine.test.ts', "import '@tenon/testing';");
}

/** Runs what `npm run boundaries` runs. */
async function cruise() {
  const [, ...args] = readManifest(root).scripts.boundaries.split(' ');
  const depcruise = join(root, 'node_modules/dependency-cruiser/bin/dependency-cruiser.mjs');
  const { exitCode, stdout, stderr } = await execaNode(depcruise, args, { cwd: copy, reject: false });
  expect(stderr).toBe('');
  const errors = [...stripVTControlCharacters(stdout).matchAll(/error (\S+): (\S+)/g)];
  const rulesBrokenBy = (path: string) => errors.filter(([, , from]) => from === path).map(([, rule]) => rule);
  return { exitCode, stdout, rulesBrokenBy };
}

beforeAll(async () => {
  copyWorkspace();
  inCleanTree = await cruise();
  plant();
  inPlantedTree = await cruise();
});

afterAll(() => rmSync(copy, { recursive: true, force: true }));

test('the check passes on the tree as it is, and fails once violations are planted', () => {
  expect(inCleanTree.exitCode, inCleanTree.stdout).toBe(0);
  expect(inPlantedTree.exitCode).toBeGreaterThan(0);
});

test.each(NAMES)('%s may import the packages in its row and no other', (name) => {
  const allowed = ['sdk', name, ...(MAY_IMPORT[name] ?? [])];
  const rule = `${name.startsWith('plugin-') ? 'plugin' : name}-boundary`;
  for (const other of NAMES) {
    const broken = inPlantedTree.rulesBrokenBy(`packages/${name}/src/uses-${other}.ts`);
    expect(broken, `importing ${other}`).toEqual(allowed.includes(other) ? [] : [rule]);
  }
});

test.each(VIOLATIONS)('it is caught when %s', (_, path, __, rule) => {
  expect(inPlantedTree.rulesBrokenBy(path)).toEqual([rule]);
});

test('a plugin’s test may import the test kit', () => {
  expect(inPlantedTree.rulesBrokenBy('packages/plugin-a/src/fine.test.ts')).toEqual([]);
});
