import { findPlugins, TenonError } from '@tenon/core';
import { setTrusted } from '@tenon/core/internal';
import type { Invocation } from '../invocation.js';
import { print, printJson } from '../print/output.js';
import { MARKS, oneLine, style } from '../print/style.js';
import { EXIT } from '../process/exit.js';

export async function run({ home, projectPath, flags }: Invocation): Promise<number> {
  if (!projectPath) {
    throw new TenonError({
      code: 'project_missing',
      message: 'There is no project here: no folder from this one up has a package.json or a .tenon folder',
      hint: 'Run this in your project, or pass --project DIR.',
    });
  }
  const trusted = !flags.revoke;
  await setTrusted(home, projectPath, trusted);
  const found = await findPlugins({ home, projectPath });
  const plugins = found.filter(({ source, outerProject }) => source === 'project' && !outerProject).map(({ id }) => id);

  const project = style.bold(oneLine(projectPath));
  if (flags.json) printJson({ project: projectPath, trusted, plugins });
  else if (!trusted) print(`${MARKS.good} ${project} is no longer trusted.`);
  else {
    const named = plugins.length > 0 ? `: ${oneLine(plugins.join(', '))}` : '';
    print(`${MARKS.good} Trusted ${project} and its git worktrees.`, `  Its plugins, now and later, may run${named}.`);
  }
  return EXIT.done;
}
