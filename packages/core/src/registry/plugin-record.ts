import type { Problem } from '@tenon/sdk';
import type { StartRecord } from '../catalogue/catalogue-cache.js';
import type { Compilers, Definition } from '../definition/compile-plugin.js';
import type { RunnableTool, ToolSet } from '../definition/compile-tools.js';
import type { Outline, ResourceOutline, ToolSetOutline } from '../definition/outline.js';
import type { Candidate } from '../discovery/candidate.js';
import type { Instance } from '../lifecycle/instance.js';
import type { Inputs } from '../loader/import-plugin.js';
import { maskProse, withoutSecretUris } from '../settings/mask-outline.js';
import type { Secrets } from '../settings/secrets.js';
import { sameJson } from '../support/json.js';

const NO_TOOLS: ToolSetOutline = { tools: [], problems: [] };

/** All that a host has learnt of one plugin: found, then outlined, then imported, then started. */
export class PluginRecord {
  readonly id: string;
  outline: Outline | undefined;
  definition: Definition | undefined;
  instance: Instance | undefined;
  failure: Problem | undefined;
  /** What was thrown, for its stack trace. */
  cause: unknown;
  /** The failure is an earlier run's, and this one may try again. */
  failureIsRecalled = false;
  /** Its definition was invalid, but showed that it is a guard. */
  meantToGuard = false;
  lastStart: StartRecord | undefined;
  /** What its outline, or its failure, was made from. */
  inputs: Inputs | undefined;
  ownFiles: (() => Inputs['files']) | undefined;
  /** A digest of its settings, if its `onInit` read them. */
  settingsAtInit: string | undefined;
  /** It is a new version that is being readied, and is not yet registered. */
  isStaged = false;
  /** It has been overtaken, so what it still does says nothing of the plugin on disk. */
  isSuperseded = false;
  /** A new version that failed, so that this one was kept. */
  rejectedEdit: PluginRecord | undefined;
  /** The tools that it set at run time, in place of those that it was defined with. */
  ownTools: ToolSetOutline | ToolSet | undefined;
  /** Its prompts and resources, likewise. */
  own: { [Kind in 'prompts' | 'resources']?: ReturnType<Compilers[Kind]> } = {};
  // Handed over with the definition, so that only a process that imports plugins loads the compiler.
  #compilers: Compilers | undefined;

  constructor(
    readonly candidate: Candidate,
    private readonly changed: () => void,
    private readonly secrets: Secrets,
    /** The definition, for a plugin given to `createHost`. */
    readonly inline?: unknown,
  ) {
    this.id = candidate.id;
    this.failure = candidate.fault;
  }

  get version(): string | undefined {
    return this.outline?.version ?? this.candidate.version;
  }

  get requirements() {
    return [...this.candidate.requirements, ...(this.outline?.requirements ?? [])];
  }

  /** The stamp of each file that this version was made from, or has imported since. */
  get files(): Inputs['files'] {
    return { ...this.ownFiles?.(), ...this.inputs?.files };
  }

  get toolSet(): ToolSetOutline {
    return this.ownTools ?? this.outline ?? NO_TOOLS;
  }

  runnable(tool: string): RunnableTool | undefined {
    return (this.ownTools && 'runnable' in this.ownTools ? this.ownTools.runnable : this.definition?.tools)?.get(tool);
  }

  /** Keeps the outline from the cache if it was right, so that a first use changes nothing for clients. */
  define(definition: Definition, compilers: Compilers): void {
    this.definition = definition;
    this.#compilers = compilers;
    const { resources = [], refusedBlocks = [] } = definition.outline;
    const safe = withoutSecretUris(resources, refusedBlocks, this.secrets);
    const outline = this.#masked(
      safe ? { ...definition.outline, resources: safe.outlines, refusedBlocks: safe.problems } : definition.outline,
    );
    if (!this.failure && sameJson(this.outline, outline)) return;
    this.outline = outline;
    this.failure = undefined;
    this.failureIsRecalled = false;
    this.changed();
  }

  fail(failure: Problem, cause?: unknown): void {
    this.failure = this.#masked(failure);
    this.cause = cause;
    this.failureIsRecalled = false;
    this.changed();
  }

  /** Drops what the cache said, so that it is imported. */
  forgetOutline(): void {
    this.outline = this.failure = undefined;
    this.failureIsRecalled = false;
    this.changed();
  }

  recallFailure(failure: Problem): void {
    this.fail(failure);
    this.failureIsRecalled = true;
  }

  setTools(definitions: readonly unknown[]): void {
    const set = this.#compilers?.tools(definitions);
    this.replaceTools(set && { ...set, ...this.#masked({ tools: set.tools, problems: set.problems }) });
  }

  setBlocks(kind: 'prompts' | 'resources', definitions: readonly unknown[]): void {
    const set = this.#compilers?.[kind](definitions);
    const safe =
      set && kind === 'resources' && withoutSecretUris(set.outlines as ResourceOutline[], set.problems, this.secrets);
    const own = set && { ...set, ...this.#masked(safe || { outlines: set.outlines, problems: set.problems }) };
    this.own = { ...this.own, [kind]: own };
    this.changed();
  }

  /** Goes back to the blocks that it was defined with. */
  dropOwnBlocks(): void {
    this.replaceTools(undefined);
    if (Object.keys(this.own).length === 0) return;
    this.own = {};
    this.changed();
  }

  rejectEdit(edit: PluginRecord): void {
    this.rejectedEdit = edit;
    this.changed();
  }

  replaceTools(tools: ToolSetOutline | undefined): void {
    if (tools === this.ownTools) return;
    this.ownTools = tools;
    this.changed();
  }

  #masked<T>(value: T): T {
    return maskProse(value, this.secrets, this.id);
  }
}
