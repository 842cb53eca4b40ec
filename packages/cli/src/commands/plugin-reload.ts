import { inspect } from '@tenon/core';
import { manifestFor, requestReload } from '@tenon/core/internal';
import type { Invocation } from '../invocation.js';
import { print, printJson } from '../print/output.js';
import { announceHostProblems, needsAttention, pluginReport } from '../print/problems.js';
import { count, MARKS } from '../print/style.js';
import { EXIT } from '../process/exit.js';

export async function run(invocation: Invocation): Promise<number> {
  const inventory = await inspect(invocation.hostOptions(), { afresh: true });
  await requestReload(invocation.home);
  const plugins = inventory.plugins();
  const failed = plugins.some(({ state }) => state === 'failed');
  announceHostProblems(inventory);

  const summary = `${failed ? MARKS.bad : MARKS.good} Read ${count(plugins.length, 'plugin')} again. Running servers follow.`;
  if (invocation.flags.json) printJson(manifestFor(plugins));
  else print(...plugins.filter(needsAttention).flatMap(pluginReport), summary);
  return failed ? EXIT.failed : EXIT.done;
}
