import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { satisfies } from 'semver';
import { describe, expect, test } from 'vitest';
import { nodeVersionProblem } from '../../scripts/lib/node-version.js';
import { whenChanged } from '../../scripts/lib/when-changed.js';
import { readManifest, root } from '../../scripts/lib/workspace.js';
import { newFolder } from '../packaging/outside.js';

const manifest = readManifest(root);

describe('the root package, which is what a git URL installs', () => {
  test('has the command’s runtime dependencies', () => {
    expect(manifest.dependencies).toEqual(readManifest(join(root, 'packages/cli')).dependencies);
  });

  test('has no `workspace:` range, which npm cannot read', () => {
    expect(JSON.stringify(manifest)).not.toContain('workspace:');
  });
});

test.each(['20.19.0', '24.1.0', '25.9.0', '26.0.0', '26.1.0', '26.15.1', '27.0.0'])(
  'set-up and the command take Node %s only if `engines` does',
  (version) => {
    const refusal = expect.stringContaining(`this is Node ${version}`);
    const isTaken = satisfies(version, manifest.engines.node);
    expect(nodeVersionProblem(version)).toEqual(isTaken ? undefined : refusal);

    const pretend = `data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
    const home = newFolder({});
    const tenon = (...args) =>
      spawnSync(process.execPath, ['--import', pretend, join(root, manifest.bin.tenon), ...args], {
        env: { HOME: home, TENON_HOME: home },
        encoding: 'utf8',
      });
    const refused = { stderr: expect.stringContaining(`is Node ${version}`) };
    expect(tenon('--version')).toMatchObject(isTaken ? { status: 0 } : { ...refused, status: 1 });
    if (!isTaken) expect(tenon('hook', 'claude-code')).toMatchObject({ ...refused, status: 2 });
  },
);

describe('a set-up step', () => {
  function newStep() {
    const folder = newFolder({ 'src/a.ts': 'a' });
    const files = { stamp: join(folder, 'node_modules/stamp'), inputs: [folder], outputs: [join(folder, 'dist')] };
    const runs = (meanwhile = () => {}) => {
      let ran = false;
      whenChanged(files, () => {
        mkdirSync(join(folder, 'dist'), { recursive: true });
        writeFileSync(join(folder, 'dist/a.js'), 'a');
        meanwhile();
        ran = true;
      });
      return ran;
    };
    return { folder, runs };
  }

  test.each<[string, (folder: string) => void]>([
    ['an input is edited', (folder) => writeFileSync(join(folder, 'src/a.ts'), 'edited')],
    ['an input is added', (folder) => writeFileSync(join(folder, 'src/b.ts'), 'b')],
    ['its output is deleted', (folder) => rmSync(join(folder, 'dist'), { recursive: true })],
  ])('is skipped until %s', (_, change) => {
    const { folder, runs } = newStep();
    expect([runs(), runs()]).toEqual([true, false]);
    change(folder);
    expect([runs(), runs()]).toEqual([true, false]);
  });

  test('runs again if an input was edited while it ran', () => {
    const { folder, runs } = newStep();
    runs(() => writeFileSync(join(folder, 'src/a.ts'), 'edited'));
    expect(runs()).toBe(true);
  });

  test('runs again after it failed', () => {
    const { runs } = newStep();
    const fail = () => {
      throw new Error('no network');
    };
    expect(() => runs(fail)).toThrow('no network');
    expect(runs()).toBe(true);
  });
});
