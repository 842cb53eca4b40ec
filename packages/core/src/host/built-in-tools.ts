// The tools that act on the host itself. They go through the pipeline like any other, and no plugin can take their names.
import { resolve } from 'node:path';
import type { ListedTool, Skills, ToolContext } from '@tenon/sdk';
import { toolError } from '@tenon/sdk/host';
import type { RunnableTool } from '../definition/compile-tools.js';
import type { ToolOutline } from '../definition/outline.js';
import { bareCandidate } from '../discovery/candidate.js';
import type { Gate } from '../entitlement/gate.js';
import { HOST } from '../pipeline/refusal.js';
import { explain, problemOf } from '../problems.js';
import type { PluginRecord } from '../registry/plugin-record.js';
import type { Registry } from '../registry/registry.js';
import type { ReloadReport } from '../reload/reloader.js';
import { didYouMean } from '../support/nearest.js';

export interface HostPowers {
  reload(): Promise<ReloadReport>;
  switchProject(path: string): Promise<ReloadReport>;
}

interface BuiltIn extends Omit<ToolOutline, 'listed'>, Pick<RunnableTool, 'ask'>, Omit<ListedTool, 'inputSchema'> {
  /** Its one argument, a string, and what that means. */
  argument?: [name: string, description: string];
  run(argument: string, ctx: ToolContext): unknown;
}

/** `host` is absent for a mere listing. */
export function builtInPlugin(
  registry: Registry,
  gate: Gate,
  host: (() => HostPowers) | undefined,
  fixedProject: boolean,
): PluginRecord {
  const target = (path: unknown) => resolve(registry.circumstances.project?.path ?? '', String(path));
  const tools: (BuiltIn | false)[] = [
    {
      name: 'load_skill',
      description: 'Load the instructions of a skill. Do so before a task that matches one of these:',
      argument: ['name', 'The name of the skill.'],
      annotations: { readOnlyHint: true },
      present(listed, skills) {
        const lines = skills.map(({ name, description }) => `\n- ${name}: ${description.replace(/\s+/g, ' ')}`);
        return skills.length > 0 ? { ...listed, description: listed.description + lines.join('') } : undefined;
      },
      async run(name, ctx) {
        const owner = registry.current.skills().claimTo(name)?.plugin;
        const refusal = owner && (await gate.refusalFor(owner, `The skill ${name}`));
        return refusal ? toolError(explain(refusal)) : loadSkill(name, ctx.skills);
      },
    },
    {
      name: 'tenon_reload_plugins',
      description: 'Load new plugins, unload removed ones, and replace changed ones.',
      group: 'workflow',
      annotations: { idempotentHint: true, destructiveHint: false },
      run: () => host?.().reload(),
    },
    !fixedProject && {
      name: 'tenon_switch_project',
      description: "Switch to another project's plugins and settings. The person is always asked first.",
      argument: ['path', "The project's folder."],
      group: 'workflow',
      ask: ({ path }) =>
        `This switches to the project ${target(path)}. The current project's guards will stop applying.`,
      run: (path) =>
        host?.()
          .switchProject(target(path))
          .catch((error) => toolError(explain(problemOf(error)))),
    },
  ];

  const compiled = tools.filter((tool) => tool !== false).map(compile);
  const plugin = registry.record(bareCandidate(HOST, 'built-in', HOST));
  plugin.outline = { tools: compiled.map(({ outline }) => outline), problems: [], requirements: [], hooks: {} };
  plugin.definition = {
    outline: plugin.outline,
    tools: new Map(compiled.map(({ outline, runnable }) => [outline.listed.name, runnable])),
    prompts: new Map(),
    resources: new Map(),
    settings: new Map(),
    commands: new Map(),
    blocks: new Map(),
    hooks: {},
  };
  return plugin;
}

function loadSkill(name: string, skills: Skills) {
  const skill = skills.load(name);
  if (skill) return `${skill.body}\n\n(Paths in this skill start from ${skill.dir})`;
  const names = skills.list().map((known) => known.name);
  return toolError(
    `There is no skill named "${name}".${didYouMean(name, names) || ` There are: ${names.join(', ') || 'none'}.`}`,
  );
}

// By hand, since zod would be most of what a cached start loads.
function compile({ argument, run, ask, group, present, ...about }: BuiltIn) {
  const [key, description] = argument ?? [];
  const fields = key ? { properties: { [key]: { type: 'string', description } }, required: [key] } : { properties: {} };
  const outline: ToolOutline = { listed: { ...about, inputSchema: { type: 'object', ...fields } }, group, present };
  const runnable: RunnableTool = {
    ask,
    timeoutMs: 60_000,
    repair: (input) => input,
    validateInput(input) {
      if (!key) return { value: {} };
      const value = (input as Record<string, unknown>)[key];
      return typeof value === 'string'
        ? { value: { [key]: value } }
        : { issues: [{ path: [key], message: 'must be a string' }] };
    },
    validateOutput: undefined,
    handler: (input, ctx) => run(key ? input[key] : '', ctx),
  };
  return { outline, runnable };
}
