import type { ActiveBlocks } from './active.js';
import type { SelectableKind } from './block.js';
import type { ToolResult } from './content.js';
import type { AnyPrompt } from './prompt.js';
import type { Resource } from './resource.js';
import type { AnyTool, ListedTool } from './tool.js';

export interface Logger {
  debug(message: string, ...details: unknown[]): void;
  info(message: string, ...details: unknown[]): void;
  warn(message: string, ...details: unknown[]): void;
  error(message: string, ...details: unknown[]): void;
}

/** Folders outside the plugin's install folder, so they survive an update. Each is created when first read. */
export interface Paths {
  /** This plugin's files. */
  readonly data: string;
  /** This plugin's files for the current project, if there is one. */
  readonly projectData: string | undefined;
  /** This plugin's files that may be deleted at any time. */
  readonly cache: string;
  /** Tenon's home. */
  readonly home: string;
}

/** The facts that `runtime` requirements wait for. They last as long as the host. */
export interface Facts {
  set(name: string): void;
  clear(name: string): void;
}

export interface Tools {
  /** Every tool that clients are offered now. Each is shared and deeply frozen: to change one, copy it. */
  list(): Readonly<ListedTool>[];
  /** Replaces this plugin's own tools, and tells clients. */
  set(tools: readonly AnyTool[]): void;
}

/** This plugin's durable JSON values. */
export interface Store {
  get<T = unknown>(key: string): Promise<T | undefined>;
  /**
   * Replaces a value with what `change` makes of it, and returns that. No other process or call can come in between.
   * `undefined` deletes the key.
   */
  update<T>(key: string, change: (current: T | undefined) => T | Promise<T>): Promise<T>;
}

export interface Skill {
  name: string;
  description: string;
  plugin: string;
}

export interface Skills {
  /** The skills of every active plugin. */
  list(): Skill[];
  /**
   * A skill's instructions, and the folder that their relative paths start from. Undefined if there is none.
   * Throws the upgrade message if its plugin has lost its licence.
   */
  load(name: string): (Skill & { body: string; dir: string }) | undefined;
}

/** What every handler and hook is given. */
export interface Context {
  readonly projectPath: string | undefined;
  /** Writes to stderr, under the plugin's name. */
  readonly logger: Logger;
  /** Fires on cancel, time-out or shutdown. */
  readonly signal: AbortSignal;
  readonly paths: Paths;
  readonly facts: Facts;
  readonly tools: Tools;
  /** `set` replaces this plugin's own prompts, and tells clients. */
  readonly prompts: { set(prompts: readonly AnyPrompt[]): void };
  /** `set` replaces this plugin's own resources; `updated` tells those who subscribe to one that it has changed. */
  readonly resources: { set(resources: readonly Resource[]): void; updated(uri: string): void };
  readonly skills: Skills;
  readonly store: Store;
  /** This plugin's settings, untyped. `defineSettings` gives them types. */
  readonly settings: {
    read(): Record<string, unknown>;
    readEach(): { projectPath: string | undefined; values: Record<string, unknown> }[];
    write(values: Record<string, unknown>): Promise<void>;
  };
  /** One of the host's environment variables. A program may give its host others than `process.env`. */
  readonly env: (name: string) => string | undefined;
  /** Treats a value as a secret from now on, as credentials are: a session token, say, or an encoded key. */
  readonly mask: (value: string) => void;
  /** The provider, memory or other block that is in use. Undefined if none is selected, and none can be the default. */
  readonly active: <Kind extends SelectableKind>(kind: Kind) => ActiveBlocks[Kind] | undefined;
  /** Calls a tool through the whole pipeline, guards included. A denial or a failure is an `isError` result. */
  readonly callTool: (name: string, input?: Record<string, unknown>) => Promise<ToolResult>;
}
