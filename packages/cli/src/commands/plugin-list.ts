import { join } from 'node:path';
import { inspect, type PluginInfo } from '@tenon/core';
import { manifestFor } from '@tenon/core/internal';
import type { BlockKind } from '@tenon/sdk';
import { BLOCK_LISTS } from '@tenon/sdk/host';
import type { Invocation } from '../invocation.js';
import { heading, print, printJson, problemLines, table } from '../print/output.js';
import { announceHostProblems, needsAttention } from '../print/problems.js';
import { count, oneLine, STATE_MARKS, style } from '../print/style.js';
import { EXIT } from '../process/exit.js';

export async function run(invocation: Invocation): Promise<number> {
  const inventory = await inspect(invocation.hostOptions());
  const plugins = inventory.plugins();
  announceHostProblems(inventory);

  if (invocation.flags.json) printJson(manifestFor(plugins));
  else if (plugins.length === 0) {
    print(
      'No plugins yet.',
      `Add one to your project with npm install, or put it in ${join(invocation.home, 'plugins')}`,
    );
  } else {
    const [header = '', ...rows] = table([
      heading('  PLUGIN', 'VERSION', 'SOURCE', 'STATE', 'ADDS'),
      ...plugins.map(row),
    ]);
    const notes = (plugin: PluginInfo) =>
      needsAttention(plugin) ? plugin.problems.flatMap((p) => problemLines(p)) : [];
    print(header, ...plugins.flatMap((plugin, i) => [rows[i] ?? '', ...notes(plugin).map((line) => `  ${line}`)]));
  }
  return EXIT.done;
}

function row(plugin: PluginInfo): string[] {
  const { id, version, source, state, tools, resources, prompts, commands, skills, blocks, guard, hooks } = plugin;
  const counts = Object.entries({
    tool: tools,
    resource: resources,
    prompt: prompts,
    command: commands,
    skill: skills,
  }).map(([noun, { length }]) => length > 0 && count(length, noun));
  const kinds = (Object.keys(BLOCK_LISTS) as BlockKind[]).map((kind) => {
    const { length } = blocks.filter((block) => block.kind === kind);
    return length > 0 && `${length} ${length === 1 ? kind : BLOCK_LISTS[kind]}`;
  });
  const adds = [...counts, ...kinds, guard && 'guard', hooks.onEvent && 'observer'];
  const name = `${STATE_MARKS[state]} ${style.bold(oneLine(id))}`;
  return [name, oneLine(version ?? ''), source, state, adds.filter(Boolean).join(', ')];
}
