import type { ToolCall } from './call.js';
import type { PluginState, Problem } from './plugin.js';

/** One hook that a call went through. */
export interface HookStep {
  plugin: string;
  hook: 'onToolInput' | 'onToolCall' | 'onToolResult' | 'onGatewayMessage' | 'onMessage' | 'onResponse';
  verdict: 'allow' | 'rewrite' | 'ask' | 'deny' | 'failed';
  durationMs: number;
}

export type CallOutcome =
  | 'ok'
  | 'error'
  | 'denied'
  | 'withheld'
  | 'invalid_input'
  | 'unavailable'
  | 'unknown_tool'
  | 'timeout'
  | 'cancelled'
  | 'input_required';

/** How a call ended. */
export interface CallReport {
  call: ToolCall;
  outcome: CallOutcome;
  /** `ask` when the question is left to another program; `none` when the call ended before the guards had decided. */
  verdict: 'allow' | 'ask' | 'deny' | 'none';
  /** The plugin that denied, asked or withheld; `tenon` when it was the host. */
  decidedBy: string | undefined;
  durationMs: number;
  hooks: HookStep[];
}

export type TenonEvent =
  | ({ type: 'tool.finished' } & CallReport)
  /** The run has ended to ask the person something. If they answer, the call runs again, under the same id. */
  | ({ type: 'tool.suspended' } & CallReport)
  | { type: 'tools.changed' }
  | { type: 'prompts.changed' }
  | { type: 'resources.changed' }
  | { type: 'resource.updated'; uri: string }
  | { type: 'plugin.changed'; plugin: string; state: PluginState; problems: Problem[] };
