import { inspect } from '@tenon/core';
import { enablePlugin, pluginWithId } from '@tenon/core/internal';
import { pluginId } from '../find-plugin.js';
import type { Invocation } from '../invocation.js';
import { print, printJson, problemLines } from '../print/output.js';
import { pluginReport } from '../print/problems.js';
import { MARKS, oneLine, style } from '../print/style.js';
import { EXIT } from '../process/exit.js';

export async function run(invocation: Invocation, name: string): Promise<number> {
  const id = await pluginId(invocation, name);
  const label = style.bold(oneLine(id));

  const { tried, isRefused } = await enablePlugin(invocation.hostOptions(), id);
  const plugin = pluginWithId((await inspect(invocation.hostOptions())).plugins(), id);
  const enabled = plugin.state !== 'disabled';

  if (invocation.flags.json) printJson({ id, enabled, state: plugin.state, problems: tried.problems });
  else if (isRefused) {
    const verdict = enabled
      ? 'is already on, but this guard cannot start'
      : 'stays off: it is a guard, and cannot start';
    print(
      `${MARKS.bad} ${label} ${verdict}.`,
      ...tried.problems.flatMap((problem) => problemLines(problem, tried.trace)),
    );
  } else print(`${MARKS.good} Enabled ${label}.`, ...(plugin.problems.length > 0 ? pluginReport(plugin) : []));
  return isRefused ? EXIT.failed : EXIT.done;
}
