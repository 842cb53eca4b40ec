import type { HookStep, Requirement } from '@tenon/sdk';
import type { HookFunction } from '../definition/compile-plugin.js';
import type { RunnableTool } from '../definition/compile-tools.js';
import { type GuardHookName, type Reach, TEXT_HOOKS, TOOL_HOOKS, type ToolOutline } from '../definition/outline.js';
import type { Instance } from '../lifecycle/instance.js';
import type { Blocker } from '../registry/blockers.js';
import { matcherFor } from '../support/globs.js';

/** One plugin's hook, ready to run. */
export interface Link {
  hook: GuardHookName;
  plugin: string;
  instance: Instance;
  code: HookFunction;
  /** What each call's record of this hook starts as. */
  step: HookStep;
}

/** The hooks that a run goes through. `lent`, `before` and `after` are for another program's tools. */
export const PASSAGES = {
  own: TOOL_HOOKS,
  lent: TOOL_HOOKS,
  before: ['onToolInput', 'onToolCall'],
  after: ['onToolResult'],
  gatewayMessages: [TEXT_HOOKS.gatewayMessages],
  messages: [TEXT_HOOKS.messages],
  responses: [TEXT_HOOKS.responses],
} as const;

export type Passage = keyof typeof PASSAGES;

export interface Target {
  outline: ToolOutline;
  tool: RunnableTool;
  owner: Instance;
}

/** Everything that a call to one tool goes through, started and in order. */
export interface Route extends Record<(typeof TOOL_HOOKS)[number], Link[]> {
  /** For a message or a response, the hooks that judge it. */
  onText: Link[];
  /** Undefined for another program's tool. */
  target: Target | undefined;
  /** Whether the tool needs a licence. */
  isPro: boolean;
  /** Its plugins' requirements on variables and programs, which can lapse without notice. */
  external: Requirement[];
  /** Guards that are down, for a tool that may still reach their files. */
  downGuards: Blocker[];
}

const matchers = new WeakMap<object, (name: string) => boolean>();

export function reaches(reach: Reach | undefined, tool: string): boolean {
  if (reach === undefined || reach === true) return reach === true;
  if (reach.length === 0) return false;
  const matcher = matchers.get(reach) ?? matcherFor(reach);
  matchers.set(reach, matcher);
  return matcher(tool);
}

export function uses(route: Route, instance: Instance): boolean {
  const links = [...route.onToolInput, ...route.onToolCall, ...route.onToolResult, ...route.onText];
  return route.target?.owner === instance || links.some((link) => link.instance === instance);
}
