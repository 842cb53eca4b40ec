import type { SendOptions, Serving } from '@tenon/agent';
import type { AskHandler, AskRequest, CallOptions, ConfigFile, FinishedCommand, Host, PluginInfo } from '@tenon/core';
import type {
  ActiveBlocks,
  BlockKind,
  CallOutcome,
  CallReport,
  ListedTool,
  Logger,
  Message,
  Plugin,
  Provider,
  Reply,
  TenonEvent,
  ToolCall,
  ToolRequest,
  ToolResult,
  TurnEvent,
} from '@tenon/sdk';

/** A definition, or the folder of a plugin. */
export type PluginUnderTest = Plugin | string | URL;

export interface TestOptions {
  /** Stored before `onInit` runs. Credentials, config and project config alike. */
  settings?: Record<string, unknown>;
  /** The facts that hold from the start. */
  facts?: readonly string[];
  /** Answers a guard's `ask`. Default: no. */
  onAsk?: AskHandler;
  /** The model behind `turn` and `serve`, such as a `scriptedProvider`. Default: the plugin's own. */
  provider?: Provider;
  /** Other plugins to run, such as one that this one requires. */
  with?: readonly PluginUnderTest[];
  /** What `env` and `binary` requirements see. Of the real environment, they see only `PATH` and `PATHEXT`. */
  env?: Record<string, string>;
  /** Default: an empty temporary folder. */
  projectPath?: string;
  /** Runs as for a user with no licence, so that a `pro` plugin is locked. Default: it runs. */
  locked?: boolean;
  /** As in a `config.json`: `groups`, `hookTimeoutMs` and so on. */
  config?: ConfigFile;
}

export interface TextResult extends ToolResult {
  /** The text blocks, a line each. */
  text: string;
  isError: boolean;
}

/** MCP's result, and how it came about. */
export interface CallResult extends TextResult, CallReport {}

export interface Judgement {
  verdict: 'allow' | 'ask' | 'deny';
  /** Why it would be asked about or denied. */
  reason: string | undefined;
  decidedBy: string | undefined;
  /** The input that would run, after `onToolInput`. */
  input: ToolCall['input'];
}

/** What a command's handler returned or threw, as a result. */
export interface CommandResult extends TextResult {
  outcome: FinishedCommand['outcome'];
  /** What it wrote to `ctx.out`. */
  output: string;
}

/** The agent's reply, and how it came about. */
export interface TurnResult extends Reply {
  events: TurnEvent[];
  /** Each request of the model's with its result, in the order that they ended. */
  calls: (ToolRequest & TextResult & { outcome: CallOutcome })[];
  /** What the model would be sent now. */
  messages: Message[];
}

export interface LogLine {
  level: keyof Logger;
  message: string;
}

/** A plugin, running in a host of its own. */
export interface TestPlugin {
  /** Calls a tool through the whole pipeline. A denial or a failure is a result, with `isError`. */
  call(name: string, input?: Record<string, unknown>, options?: CallOptions): Promise<CallResult>;
  /** What the guards say to a call. No handler runs and nobody is asked, so the tool need not exist. */
  judge(name: string, input?: Record<string, unknown>, options?: Omit<CallOptions, 'onAsk'>): Promise<Judgement>;
  /** Runs a command, such as `notes list`, with its input as an object. */
  run(command: string, input?: Record<string, unknown>): Promise<CommandResult>;
  /** Runs a turn of the agent. A plugin's turns share one session. With no mode among the plugins, a plain tool loop runs. */
  turn(input: string | SendOptions): Promise<TurnResult>;
  /** One of the agent's blocks, ready to use. Rejects, with the hint, if it is refused. Default: the selected one. */
  block<Kind extends BlockKind>(kind: Kind, name?: string): Promise<ActiveBlocks[Kind]>;
  /** Starts channels, as `tenon gateway` does. They stop when the plugin is closed. */
  serve(channels?: readonly string[]): Promise<Serving>;
  /** Rejects if a value does not fit its schema. `undefined` unsets. */
  setSettings(values: Record<string, unknown>): Promise<void>;
  /** Settles once the plugins that waited for it have started. */
  setFact(name: string): Promise<void>;
  clearFact(name: string): Promise<void>;
  /** The tools that clients are offered now. */
  tools(): ListedTool[];
  /** The plugin's state and problems now. */
  info(): PluginInfo;
  /** Each of these three grows as the plugin runs, oldest first. */
  readonly events: TenonEvent[];
  readonly logs: LogLine[];
  readonly asks: AskRequest[];
  readonly home: string;
  readonly projectPath: string;
  /** For whatever else a host can do. */
  readonly host: Host;
  /** Shuts the plugin down, and deletes the temporary folders. */
  close(): Promise<void>;
}
