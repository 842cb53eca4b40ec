import type {
  BlockKind,
  Hooks,
  JsonSchema,
  ListedPrompt,
  ListedResource,
  ListedResourceTemplate,
  ListedTool,
  Plugin,
  Problem,
  Provider,
  Requirement,
  SettingSection,
  Ui,
} from '@tenon/sdk';

/** How long a tool, a prompt or a resource may take. */
export const DEFAULT_TIMEOUT_MS = 5 * 60_000;

export type HookName = keyof Hooks;

/** In the pipeline's order. */
export const TOOL_HOOKS = ['onToolInput', 'onToolCall', 'onToolResult'] as const;

/** The hook for each kind of text that guards judge. */
export const TEXT_HOOKS = {
  gatewayMessages: 'onGatewayMessage',
  messages: 'onMessage',
  responses: 'onResponse',
} as const;

export type TextPassage = keyof typeof TEXT_HOOKS;

/** The hooks that make a plugin a guard. */
export const GUARD_HOOKS = [...TOOL_HOOKS, ...Object.values(TEXT_HOOKS)] as const;

export type GuardHookName = (typeof GUARD_HOOKS)[number];

/** The tools that a hook sees: globs, or `true` for all. */
export type Reach = true | readonly string[];

export interface ToolOutline {
  listed: ListedTool;
  group?: string;
  requirements?: readonly Requirement[];
  /** For a tool of the host's own whose listing depends on the skills: that listing, or none. */
  present?: (listed: ListedTool, skills: readonly SkillOutline[]) => ListedTool | undefined;
}

export interface PromptOutline {
  listed: ListedPrompt;
  requirements?: readonly Requirement[];
}

export interface ResourceOutline {
  listed: ListedResource | ListedResourceTemplate;
  requirements?: readonly Requirement[];
}

/** A resource's URI, or its template. */
export const addressOf = ({ listed }: ResourceOutline): string => ('uri' in listed ? listed.uri : listed.uriTemplate);

export interface SettingOutline {
  key: string;
  section: SettingSection;
  required: boolean;
  schema: JsonSchema;
  /** The variable that stands in for a credential while none is stored. */
  variable?: string;
}

export const BLOCK_METHODS = {
  provider: ['stream'],
  mode: ['run'],
  compactor: ['compact'],
  transcriber: ['transcribe'],
  memory: ['recall', 'save', 'forget'],
  channel: ['start'],
} as const satisfies Record<BlockKind, unknown>;

export const BLOCK_KINDS = Object.keys(BLOCK_METHODS) as BlockKind[];

export const isBlockKind = (kind: string): kind is BlockKind => Object.hasOwn(BLOCK_METHODS, kind);

export const blockKey = (kind: BlockKind, name: string): string => `${kind} ${name}`;

/** One of the agent's blocks. Only a provider has `auth` and `defaultModel`. */
export interface BlockOutline extends Omit<Provider, 'stream'> {
  kind: BlockKind;
  requirements: readonly Requirement[];
}

export interface CommandOutline {
  name: string;
  description: string;
  inputSchema: JsonSchema;
  positionals: string[];
  requirements: Requirement[];
  subcommands: CommandOutline[];
  /** False for a mere group of subcommands. */
  runs: boolean;
}

export interface SkillOutline {
  name: string;
  description: string;
  file: string;
}

export interface ToolSetOutline {
  tools: ToolOutline[];
  /** One for each tool that was refused. */
  problems: Problem[];
}

/** What a plugin defines, without its code. It is plain JSON: this is what the catalogue cache holds. */
export interface Outline
  extends ToolSetOutline,
    Pick<Plugin, 'title' | 'description' | 'version' | 'author' | 'category' | 'uiCategory' | 'tier'> {
  requirements: readonly Requirement[];
  hooks: Partial<Record<HookName, Reach>>;
  /** Its hooks' globs are worked out at import, so only an import can confirm them. */
  computedReach?: boolean;
  settings?: SettingOutline[];
  prompts?: PromptOutline[];
  resources?: ResourceOutline[];
  commands?: CommandOutline[];
  blocks?: BlockOutline[];
  skills?: SkillOutline[];
  ui?: Ui;
  /** One for each block, other than a tool, that was refused. */
  refusedBlocks?: Problem[];
}

/** What a guard sees. */
export interface Guarded extends Partial<Record<TextPassage, true>> {
  tools: Reach;
}

/** The kinds of text whose hook passes `test`. */
export function textsWhere(test: (hook: HookName) => unknown): Omit<Guarded, 'tools'> | undefined {
  const found = Object.entries(TEXT_HOOKS).filter(([, hook]) => test(hook));
  return found.length > 0 ? Object.fromEntries(found.map(([passage]) => [passage, true])) : undefined;
}

/** Undefined for a plugin that is no guard. */
export function guardedBy({ hooks }: Outline): Guarded | undefined {
  const reaches = TOOL_HOOKS.map((name) => hooks[name]).filter((reach) => reach !== undefined);
  const texts = textsWhere((hook) => hooks[hook]);
  return reaches.length > 0 || texts ? { tools: unionOf(reaches), ...texts } : undefined;
}

function unionOf(reaches: readonly Reach[]): Reach {
  if (!reaches.every((reach) => reach !== true)) return true;
  const globs = [...new Set(reaches.flat())];
  // One hook's exception is not another's.
  return reaches.length > 1 && globs.some((glob) => glob.startsWith('!')) ? true : globs;
}
