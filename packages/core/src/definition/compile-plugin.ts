import { CATEGORIES, TIERS, UI_CATEGORIES } from '@tenon/sdk/host';
import * as v from 'valibot';
import { fail } from '../problems.js';
import { requirementList } from '../requirements/format.js';
import { nearest } from '../support/nearest.js';
import { checkShape, closedObject, nonEmptyString } from '../support/shape.js';
import { isRecord } from '../support/values.js';
import { compileAgentBlocks, type RunnableBlock } from './compile-agent-blocks.js';
import { compileCommands, type RunnableCommand } from './compile-commands.js';
import { compilePrompts, type RunnablePrompt } from './compile-prompts.js';
import { compileResources, type RunnableResource } from './compile-resources.js';
import { compileSettings, type RunnableSetting } from './compile-settings.js';
import { compileTools, type RunnableTool } from './compile-tools.js';
import { compileUi } from './compile-ui.js';
import { GUARD_HOOKS, type HookName, type Outline } from './outline.js';

/** What compiles the blocks that a plugin sets at run time. */
export const compilers = { tools: compileTools, prompts: compilePrompts, resources: compileResources };

export type Compilers = typeof compilers;

export type HookFunction = (...args: unknown[]) => unknown;

/** A plugin's code, checked and ready to run. */
export interface Definition {
  outline: Outline;
  tools: Map<string, RunnableTool>;
  prompts: Map<string, RunnablePrompt>;
  resources: Map<string, RunnableResource>;
  settings: Map<string, RunnableSetting>;
  commands: Map<string, RunnableCommand>;
  /** By `blockKey`. */
  blocks: Map<string, RunnableBlock>;
  hooks: Partial<Record<HookName, HookFunction>>;
}

const plainHook = v.optional(v.function());

const scopedHook = closedObject({
  tools: v.pipe(v.array(nonEmptyString), v.nonEmpty('must name at least one tool')),
  handler: v.function(),
});

const toolHook = v.optional(v.lazy((hook) => (isRecord(hook) ? scopedHook : v.function())));

const hookEntries = {
  onToolInput: toolHook,
  onToolCall: toolHook,
  onToolResult: toolHook,
  onGatewayMessage: plainHook,
  onMessage: plainHook,
  onResponse: plainHook,
  onInit: plainHook,
  onShutdown: plainHook,
  onSessionStart: plainHook,
  onSessionEnd: plainHook,
  onEnable: plainHook,
  onDisable: plainHook,
  onProjectSwitch: plainHook,
  onEvent: plainHook,
} satisfies Record<HookName, unknown>;

const notASchema = v.custom<unknown>(
  (shape) => !(isRecord(shape) && '~standard' in shape),
  'is one schema: write it as { key: z.string(), … }, with no z.object around it',
);

const section = v.optional(v.pipe(notASchema, v.record(v.string(), v.unknown())));

const settingsShape = v.object(
  { shapes: closedObject({ credentials: section, config: section, projectConfig: section }) },
  'must be made with defineSettings({ … })',
);

const list = v.optional(v.array(v.unknown()), []);

const pluginShape = closedObject({
  name: nonEmptyString,
  title: v.optional(v.string()),
  description: v.optional(v.string()),
  version: v.optional(v.string()),
  author: v.optional(v.string()),
  category: v.optional(v.picklist(CATEGORIES)),
  uiCategory: v.optional(v.picklist(UI_CATEGORIES)),
  tier: v.optional(v.picklist(TIERS)),
  requirements: v.optional(requirementList, []),
  settings: v.optional(settingsShape),
  ui: v.optional(v.unknown()),
  tools: list,
  resources: list,
  prompts: list,
  commands: list,
  providers: list,
  modes: list,
  compactors: list,
  transcribers: list,
  memories: list,
  channels: list,
  hooks: v.optional(closedObject(hookEntries), {}),
});

/** Checks a plugin's default export. Throws a `TenonError` if it is no valid definition. */
export function compilePlugin(exported: unknown): Definition {
  if (!isRecord(exported)) {
    const found = exported === undefined ? 'It has no default export' : 'Its default export is not a plugin';
    fail('definition_invalid', found, 'End its entry with: export default definePlugin({ … })');
  }
  refuseMisplaced(exported);
  const checked = checkShape(pluginShape, exported, 'it');
  if (checked.mismatch) {
    // `shapes` is where `defineSettings` keeps its argument, and the author never wrote it.
    const message = checked.mismatch.message.replace(/^"settings\.shapes/, '"settings');
    fail('definition_invalid', `In its definition, ${message}`, 'Correct the definition.');
  }
  const {
    name,
    tools,
    hooks,
    settings: declared,
    commands: commandList,
    prompts: promptList,
    resources: resourceList,
    providers,
    modes,
    compactors,
    transcribers,
    memories,
    channels,
    ...about
  } = checked.value;
  const settings = compileSettings(declared?.shapes);
  const commands = compileCommands(commandList);
  const prompts = compilePrompts(promptList);
  const resources = compileResources(resourceList);
  const lists = { providers, modes, compactors, transcribers, memories, channels };
  const blocks = compileAgentBlocks(lists, settings.outlines);
  const ui = compileUi(about.ui);
  const { runnable, ...toolSet } = compileTools(tools);
  const definition: Definition = {
    outline: {
      ...about,
      ...toolSet,
      hooks: {},
      ui: ui.outline,
      settings: settings.outlines,
      commands: commands.outlines,
      prompts: prompts.outlines,
      resources: resources.outlines,
      blocks: blocks.outlines,
      refusedBlocks: [prompts, resources, commands, blocks, ui].flatMap(({ problems }) => problems),
    },
    tools: runnable,
    prompts: prompts.runnable,
    resources: resources.runnable,
    settings: settings.runnable,
    commands: commands.runnable,
    blocks: blocks.runnable,
    hooks: {},
  };
  for (const hookName of Object.keys(hooks) as HookName[]) {
    const hook = hooks[hookName];
    if (!hook) continue;
    const isPlain = typeof hook === 'function';
    definition.outline.hooks[hookName] = isPlain || hook.tools;
    definition.hooks[hookName] = (isPlain ? hook : hook.handler).bind(exported.hooks);
  }
  return definition;
}

/** These would be refused as unknown keys, which does not say where they belong. */
function refuseMisplaced(exported: Record<string, unknown>): void {
  if ('inputSchema' in exported && 'handler' in exported) {
    const hint = 'End its entry with: export default definePlugin({ name, tools: [tool] })';
    fail('definition_invalid', 'Its default export is a tool, and not a plugin', hint);
  }
  const hook = Object.keys(exported).find((key) => Object.hasOwn(hookEntries, key));
  if (hook) fail('definition_invalid', `In its definition, "${hook}" is outside "hooks"`, `Write hooks: { ${hook} }.`);
}

/** Whether an invalid definition was meant to guard, even under a misspelt or misplaced name. */
export function meantToGuard(exported: unknown): boolean {
  if (!isRecord(exported)) return false;
  const keys = [exported, ...Object.values(exported).filter(isRecord)].flatMap(Object.keys);
  return keys.some((key) => nearest(key, GUARD_HOOKS) !== undefined);
}
