import { inspect } from '@tenon/core';
import type { Invocation } from '../invocation.js';
import { heading, print, printJson, table } from '../print/output.js';
import { announceAllProblems } from '../print/problems.js';
import { count, oneLine, style } from '../print/style.js';
import { EXIT } from '../process/exit.js';
import { tokenCosts } from '../token-costs.js';

export async function run(invocation: Invocation): Promise<number> {
  const inventory = await inspect(invocation.hostOptions());
  const tools = inventory.listTools();
  const plugins = inventory.plugins();
  announceAllProblems(inventory, plugins);

  if (invocation.flags.json) printJson({ tools });
  else if (tools.length === 0) print('No tools. See which plugins were found with: tenon plugin list');
  else {
    const active = plugins.filter(({ state }) => state === 'active');
    // Reversed, so that of two tools with one name the first is kept.
    const owners = new Map(active.flatMap(({ id, tools }) => tools.map(({ name }) => [name, id] as const)).reverse());
    const costs = await tokenCosts(tools, invocation.home);
    const rows = tools.map(({ name, description }, index) => [
      style.bold(name),
      oneLine(owners.get(name) ?? 'tenon'),
      String(costs[index]),
      oneLine(description),
    ]);
    const total = costs.reduce((sum, cost) => sum + cost, 0);
    const summary = `${count(tools.length, 'tool')}, about ${count(total, 'token')} of a model's context`;
    print(...table([heading('TOOL', 'PLUGIN', 'TOKENS', 'DESCRIPTION'), ...rows], [2]), '', style.dim(summary));
  }
  return EXIT.done;
}
