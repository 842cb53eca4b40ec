import { inspect } from '@tenon/core';
import { disablePlugin, pluginWithId } from '@tenon/core/internal';
import { pluginId } from '../find-plugin.js';
import type { Invocation } from '../invocation.js';
import { print, printJson } from '../print/output.js';
import { announceHostProblems } from '../print/problems.js';
import { MARKS, oneLine, style } from '../print/style.js';
import { EXIT } from '../process/exit.js';

export async function run(invocation: Invocation, name: string): Promise<number> {
  const id = await pluginId(invocation, name);
  await disablePlugin(invocation.hostOptions({ mayAsk: false }), id, () => {
    if (!invocation.flags.json) print(`${MARKS.good} Disabled ${style.bold(oneLine(id))}.`);
  });

  const inventory = await inspect(invocation.hostOptions({ mayAsk: false }));
  announceHostProblems(inventory);
  if (invocation.flags.json)
    printJson({ id, enabled: false, state: pluginWithId(inventory.plugins(), id).state, problems: [] });
  return EXIT.done;
}
