import { realpathSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import { inspect, TenonError } from '@tenon/core';
import { homeLayout, pluginWithId } from '@tenon/core/internal';
import { checkPlugin } from '@tenon/installer/authoring';
import { KIT_LENDER, workOptions } from '../author-kit.js';
import { pluginId } from '../find-plugin.js';
import { type Invocation, UsageError } from '../invocation.js';
import { findingLines } from '../print/findings.js';
import { heading, print, printJson, table } from '../print/output.js';
import { count, MARKS, oneLine, style } from '../print/style.js';
import { EXIT } from '../process/exit.js';
import { tokenCost } from '../token-cost.js';

const TESTS = {
  passed: 'Its tests passed',
  failed: 'Its tests failed',
  none: 'It has no tests',
  skipped: 'An installed copy has no tests to run',
};

export async function run(invocation: Invocation, target = '.'): Promise<number> {
  const { dir, scripts } = await locate(invocation, target);
  const report = await checkPlugin(dir, { ...workOptions(invocation.flags), scripts, kitLender: KIT_LENDER });
  const { id, ok, tests, findings } = report;
  const tools = report.tools.map((tool) => ({ name: tool.name, tokens: tokenCost(tool) }));

  if (invocation.flags.json) printJson({ ...report, tools });
  else {
    const rows = tools.map(({ name, tokens }) => [style.bold(name), String(tokens), '']);
    const errors = findings.filter(({ severity }) => severity === 'error').length;
    const tally = `${count(errors, 'error')}, ${count(findings.length - errors, 'warning')}`;
    print(
      ...(rows.length > 0 ? [...table([[...heading('TOOL', 'TOKENS'), ''], ...rows], [1]), ''] : []),
      ...findingLines(findings),
      `${ok ? MARKS.good : MARKS.bad} ${style.bold(oneLine(id))}: ${tally}. ${TESTS[tests]}.`,
    );
  }
  return ok ? EXIT.done : EXIT.failed;
}

/** A folder, or else a plugin's name. An installed copy came with its scripts off, and they stay off. */
async function locate(invocation: Invocation, target: string): Promise<{ dir: string; scripts: boolean }> {
  const isPath = /^[.\\/]/.test(target) || statSync(target, { throwIfNoEntry: false })?.isDirectory();
  if (isPath) return { dir: target, scripts: true };

  const id = await pluginId(invocation, target);
  const { path, state, problems, source } = pluginWithId((await inspect(invocation.hostOptions())).plugins(), id);
  if (!path || state === 'untrusted')
    throw problems[0] ? new TenonError(problems[0]) : new Error(`${id} has no folder`);
  if (source === 'bundled')
    throw new UsageError(`${id} is part of the command, so it has no package to check.\nSee: tenon doctor`);
  const isInstalled =
    source === 'user'
      ? path.startsWith(homeLayout.installed(realpathSync(invocation.home)) + sep)
      : path.split(sep).includes('node_modules');
  return { dir: path, scripts: !isInstalled };
}
