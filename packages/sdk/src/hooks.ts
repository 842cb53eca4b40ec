import type { CallOrigin, ToolCall } from './call.js';
import type { ToolResult } from './content.js';
import type { Context } from './context.js';
import type { TenonEvent } from './events.js';

/** No objection. Later guards still judge the call. */
export type Allow = { action: 'allow' };
/** Ask the person, once the remaining guards have no objection. With nobody to ask, this is a deny. */
export type Ask = { action: 'ask'; reason: string };
/** Stop the call. The model reads the reason, so say what to change. */
export type Deny = { action: 'deny'; reason: string };
export type Verdict = Allow | Ask | Deny;

// biome-ignore lint/suspicious/noConfusingVoidType: a hook with no return statement has no objection
type Answer<T> = T | undefined | void | Promise<T | undefined | void>;

type Handler<Fields, Returns> = (ctx: Context & Fields) => Answer<Returns>;

/** A hook for every tool, or only for those whose name matches one of the globs in `tools`. */
export type ToolHook<Fields, Returns> =
  Handler<Fields, Returns> | { tools: readonly string[]; handler: Handler<Fields, Returns> };

type Rewritten = { message: string; action?: never } | Deny;

type TextFields = { sessionId: string | undefined; origin: CallOrigin };

type SessionFields = { sessionId: string; origin: CallOrigin };

export interface Hooks {
  /** Rewrites a call's input before it is validated. If this fails, the call is denied. */
  onToolInput?: ToolHook<{ call: ToolCall }, { input: Record<string, unknown>; action?: never } | Deny>;
  /** Judges the validated input that will run. If this fails, the call is denied. */
  onToolCall?: ToolHook<{ call: ToolCall }, Verdict>;
  /** Rewrites a result. If this fails, the result is withheld. */
  onToolResult?: ToolHook<{ call: ToolCall; result: ToolResult }, { result: ToolResult }>;
  /** Judges or rewrites a message that came by a channel, before `onMessage`. If this fails, the message is dropped. */
  onGatewayMessage?: Handler<TextFields & { message: string; channel: string; sender: string }, Rewritten>;
  /** Judges or rewrites what the person says to an agent. If this fails, the message is refused. */
  onMessage?: Handler<TextFields & { message: string }, Rewritten>;
  /** Rewrites what Tenon's agent says, before anyone sees it. If this fails, so does the turn. */
  onResponse?: Handler<TextFields & { response: string }, { response: string }>;
  /** Runs before the plugin's first use. If this fails, so does the plugin. */
  onInit?: (ctx: Context) => unknown;
  /** Runs when a started plugin stops, after the plugins that require it. */
  onShutdown?: (ctx: Context) => unknown;
  /** Runs when a client connects or opens a session, before its first call. */
  onSessionStart?: (ctx: Context & SessionFields) => unknown;
  onSessionEnd?: (ctx: Context & SessionFields) => unknown;
  /** Runs once when the user installs or enables the plugin. */
  onEnable?: (ctx: Context) => unknown;
  /** Runs once when the user disables or uninstalls the plugin. */
  onDisable?: (ctx: Context) => unknown;
  /** Runs when the host has moved to another project, which `projectPath` now names. */
  onProjectSwitch?: (ctx: Context & { previousProjectPath: string | undefined }) => unknown;
  /** Observes. It never delays or changes a call. */
  onEvent?: (event: TenonEvent, ctx: Context) => unknown;
}
