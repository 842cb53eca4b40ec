import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readPackageJson } from '@tenon/core/internal';
import spawn, { type SubprocessError } from 'nano-spawn';
import { error, type Finding, warning } from './finding.js';
import type { Authored } from './packed.js';
import type { Workshop } from './workshop.js';

export interface OwnTests {
  /** `skipped` for an installed copy, which has neither its tests nor the tools to run them. */
  outcome: 'passed' | 'failed' | 'none' | 'skipped';
  findings: Finding[];
}

// What `npm init` writes.
const PLACEHOLDER = /no test specified/;

/** Runs `npm test`, with its output on stderr. `kitLender` is preloaded if the test kit is not installed. */
export async function runOwnTests({ id, dir }: Authored, kitLender: string, workshop: Workshop): Promise<OwnTests> {
  if (!workshop.scripts) return { outcome: 'skipped', findings: [] };
  const script = Object(readPackageJson(dir)?.scripts).test;
  if (!script || PLACEHOLDER.test(script)) {
    const hint = 'Add a "test" script to package.json, with tests that use @tenon/testing.';
    return { outcome: 'none', findings: [warning('tests_missing', `${id} has no tests`, hint)] };
  }

  const { home, signal, progress } = await workshop.newJob();
  const preload = hasKit(dir) ? [] : [`--import=${kitLender}`];
  const env = { TENON_HOME: home, NODE_OPTIONS: [process.env.NODE_OPTIONS ?? '', ...preload].join(' ').trim() };
  progress(`Running the tests of ${id}`);
  try {
    await spawn('npm', ['test', '--no-update-notifier'], { cwd: dir, env, signal, stdio: ['ignore', 2, 2] });
    return { outcome: 'passed', findings: [] };
  } catch (thrown) {
    signal?.throwIfAborted();
    const hint = 'Their output says why. If a package is missing, run: npm install';
    return { outcome: 'failed', findings: [error('tests_failed', (thrown as SubprocessError).message, hint)] };
  }
}

// Not `require.resolve`, which also looks in NODE_PATH, as `import` does not.
function hasKit(dir: string): boolean {
  return existsSync(join(dir, 'node_modules/@tenon/testing')) || (dirname(dir) !== dir && hasKit(dirname(dir)));
}
