import { inspect, type PluginInfo } from '@tenon/core';
import { pluginWithId } from '@tenon/core/internal';
import { pluginId } from '../find-plugin.js';
import type { Invocation } from '../invocation.js';
import { print, printJson, problemLines, table } from '../print/output.js';
import { announceHostProblems } from '../print/problems.js';
import { MARKS, oneLine, STATE_MARKS, style } from '../print/style.js';
import { EXIT } from '../process/exit.js';

export async function run(invocation: Invocation, name: string): Promise<number> {
  const id = await pluginId(invocation, name);
  const inventory = await inspect(invocation.hostOptions());
  const plugin = pluginWithId(inventory.plugins(), id);
  announceHostProblems(inventory);
  if (invocation.flags.json) printJson(plugin);
  else print(...page(plugin));
  return EXIT.done;
}

function page(plugin: PluginInfo): string[] {
  const { id, name, version, description, state, tools, hooks, requirements, problems, trace } = plugin;
  const facts = {
    Title: name === id ? null : name,
    Tier: plugin.tier === 'pro' ? 'pro' : null,
    Source: plugin.source,
    Folder: plugin.path,
    Author: plugin.author,
    Category: [plugin.category, plugin.uiCategory].filter(Boolean).join(', '),
  };
  return [
    `${style.bold(oneLine(id))} ${oneLine(version ?? '')}`.trimEnd(),
    ...(description ? [oneLine(description)] : []),
    '',
    `${style.dim('State'.padEnd(10))}${STATE_MARKS[state]} ${state}`,
    ...Object.entries(facts).flatMap(([label, value]) => (value ? style.dim(label.padEnd(10)) + oneLine(value) : [])),
    ...section('Tools', described(tools)),
    ...section('Blocks', described(plugin.blocks.map((block) => ({ ...block, name: `${block.kind} ${block.name}` })))),
    ...section('Commands', described(plugin.commands)),
    ...section('Skills', described(plugin.skills)),
    ...section('Settings', described(settingsOf(plugin))),
    ...section(
      'Hooks',
      table(
        Object.entries(hooks).map(([hook, reach]) => [`  ${hook}`, reach === true ? '' : oneLine(reach.join(', '))]),
      ),
    ),
    ...section('Requirements', requirements.map(requirementLine)),
    ...section(
      'Problems',
      problems.flatMap((problem) => problemLines(problem, trace)),
    ),
  ];
}

const described = (blocks: { name: string; description: string }[]) =>
  table(blocks.map(({ name, description }) => [`  ${oneLine(name)}`, oneLine(description)]));

const settingsOf = ({ settings }: PluginInfo) =>
  Object.entries(settings ?? {}).flatMap(([section, { properties }]) =>
    Object.entries(properties as Record<string, { description?: string }>).map(([name, { description = '' }]) => ({
      name,
      description: `${description} (${section})`,
    })),
  );

const section = (title: string, lines: string[]) => (lines.length > 0 ? ['', style.bold(title), ...lines] : []);

function requirementLine({ kind, name, version, state, optional, met }: PluginInfo['requirements'][number]): string {
  const words = [kind, name, version, state, optional && '(optional)'].filter(Boolean).join(' ');
  return `  ${met ? MARKS.good : optional ? MARKS.off : MARKS.bad} ${oneLine(words)}`;
}
