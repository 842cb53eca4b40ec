import fnv1a from '@sindresorhus/fnv1a';
import type {
  ActiveBlocks,
  BlockKind,
  CallOrigin,
  CallReport,
  Logger,
  Message,
  SelectableKind,
  Skills,
  TenonEvent,
  ToolResult,
} from '@tenon/sdk';
import { type ActivateOptions, activate } from '../agent-blocks/handles.js';
import type { SelectOptions } from '../agent-blocks/select.js';
import { select } from '../agent-blocks/select.js';
import { type CommandOptions, type FinishedCommand, runCommand } from '../commands/run-command.js';
import type { Limits } from '../config/config.js';
import type { AskHandler, CallOptions } from '../pipeline/call-options.js';
import type { FinishedCall, Served } from '../pipeline/calls.js';
import {
  type Judgement,
  judgeCall,
  judgeResult,
  type LentTool,
  type ProposedCall,
  type ResultJudgement,
  targetFor,
} from '../pipeline/foreign.js';
import { judgeText, type MessageJudgement, reviewsResponses } from '../pipeline/texts.js';
import { projectAt } from '../project/find-project.js';
import type { ReloadReport } from '../reload/reloader.js';
import { type Completion, type CompletionRequest, complete } from '../requests/complete.js';
import { getPrompt, type PromptResult } from '../requests/prompts.js';
import { type ResourceResult, readResource } from '../requests/resources.js';
import { maskMessage } from '../settings/mask-message.js';
import { type PluginSettings, settingsOf } from '../settings/plugin-settings.js';
import { skillsIn } from '../skills/skills.js';
import { unlessAborted } from '../support/signals.js';
import { type Inventory, inventoryOf } from './inventory.js';
import type { HostOptions } from './options.js';
import { Runtime } from './runtime.js';
import type { Session } from './sessions.js';
import { Supervisor } from './supervisor.js';

export interface Host extends Inventory {
  /** Calls a tool through the pipeline. It never rejects: a denial or a failure is an `isError` result. */
  callTool(name: string, input?: unknown, options?: CallOptions): Promise<ToolResult>;
  /** Like `callTool`, but also says how the call ended, and which hooks it passed. */
  runTool(name: string, input?: unknown, options?: CallOptions): Promise<FinishedCall>;
  /** What the guards say of a call, to any program's tool. Nobody is asked, and no tool runs. */
  judge(call: ProposedCall, options?: CallOptions): Promise<Judgement>;
  /** What the result hooks make of a result that another program's tool gave. */
  judgeResult(call: ProposedCall, result: ToolResult, options?: CallOptions): Promise<ResultJudgement>;
  /** What the `onMessage` hooks make of a person's message to an agent. */
  judgeMessage(message: string, options?: CallOptions): Promise<MessageJudgement>;
  /** What the `onGatewayMessage` hooks make of a message that came by a channel. */
  judgeGatewayMessage(
    message: string,
    from: { channel: string; sender: string },
    options?: CallOptions,
  ): Promise<MessageJudgement>;
  /** What the `onResponse` hooks make of an agent's answer. */
  judgeResponse(response: string, options?: CallOptions): Promise<MessageJudgement>;
  /** Whether `judgeResponse` may change or refuse an answer, which must then not be shown as it comes. */
  reviewsResponses(): boolean;
  /** Readies one of the agent's blocks. Rejects with a `TenonError`, whose hint says how to make it usable. */
  activate<Kind extends BlockKind>(kind: Kind, options?: ActivateOptions): Promise<ActiveBlocks[Kind]>;
  /** Selects a block, if it can be activated. `undefined` goes back to the default. */
  use(kind: SelectableKind, name: string | undefined, options?: SelectOptions): Promise<void>;
  /** A copy of a JSON value, with secrets masked. */
  mask<T>(value: T): T;
  /** The same for one of an agent's messages, which stays valid whatever the secrets are. */
  maskMessage<Given extends Message>(message: Given): Given;
  readonly home: string | undefined;
  /** Who is asked about a call that brings no `onAsk` of its own. */
  readonly onAsk: AskHandler | undefined;
  /** The host's log, which masks secrets. */
  readonly logger: Logger;
  /** The limits in the config, as they are now. */
  limits(): Limits;
  /** Tells observers of a call that was judged here and settled elsewhere. Judging alone tells them nothing. */
  announce(report: CallReport): void;
  /** Runs the session hooks for another program's session, whose start and end may reach different hosts. */
  announceSession(moment: 'start' | 'end', sessionId: string, origin: CallOrigin): Promise<void>;
  /** Runs another program's tool through the whole pipeline. Its result is not capped. */
  runLent(tool: LentTool, input?: unknown, options?: CallOptions): Promise<FinishedCall>;
  /** These three never reject either. */
  getPrompt(name: string, input?: unknown, options?: CallOptions): Promise<Served<PromptResult>>;
  readResource(uri: string, options?: CallOptions): Promise<Served<ResourceResult>>;
  complete(request: CompletionRequest, options?: CallOptions): Promise<Served<Completion>>;
  /** Tells plugins that a client has connected, or opened a session. */
  startSession(sessionId: string, origin?: CallOrigin): Session;
  /** Runs a plugin's command. `words` are its name, then those of its subcommands. */
  runCommand(
    words: readonly string[],
    input?: Record<string, unknown>,
    options?: CommandOptions,
  ): Promise<FinishedCommand>;
  readonly skills: Skills;
  settings(id: string): PluginSettings;
  setFact(name: string): void;
  clearFact(name: string): void;
  /** Imports and starts one plugin now, or every plugin. `plugins()` then shows how that went. */
  start(id?: string): Promise<void>;
  /** Reads the config again, loads new plugins, unloads removed ones and replaces changed ones. */
  reload(): Promise<ReloadReport>;
  /** Moves to another project's plugins and settings. They count if the user trusts it, or if `trust` is true. */
  switchProject(path: string, options?: { trust?: boolean }): Promise<ReloadReport>;
  /** Calls `listener` with each event, as it happens. Returns the function that stops it. */
  onEvent(listener: (event: TenonEvent) => void): () => void;
  /** Calls `listener` whenever `listTools()` has changed. Returns the function that stops it. */
  onToolsChanged(listener: () => void): () => void;
  /** Like `onEvent`, but only for changes to the plugins and their lists, which makes calls no dearer. */
  onChange(listener: (event: Exclude<TenonEvent, { call: unknown }>) => void): () => void;
  /** Calls `listener` whenever a plugin, its state or its settings may have changed. Returns the function that stops it. */
  onStatesChanged(listener: () => void): () => void;
  /** Changes when a plugin starts, stops or is replaced, and with its settings and the project. For comparing only. */
  revisionOf(id: string): string;
  /** Cancels running calls, delivers the last events, and shuts the plugins down. */
  close(): Promise<void>;
}

/**
 * Starts a host.
 *
 * @example
 * const host = await createHost({ plugins: [notes, guard] });
 * const result = await host.callTool('find_notes', { word: 'tenon' });
 * await host.close();
 */
export async function createHost(options: HostOptions = {}): Promise<Host> {
  const { signal, startup = 'eager' } = options;
  const runtime = await Runtime.assemble(options, () => host);
  const { registry, calls, events, surveyor, builtIn } = runtime;
  const supervisor = new Supervisor(runtime, startup === 'eager');

  const host: Host = Object.assign(inventoryOf(runtime), {
    callTool: async (name, input, callOptions = {}) => (await calls.run(name, input, callOptions)).result,
    runTool: (name, input, callOptions = {}) => calls.run(name, input, callOptions),
    judge: (call, callOptions = {}) => judgeCall(calls, call, callOptions),
    judgeResult: (call, result, callOptions = {}) => judgeResult(calls, call, result, callOptions),
    judgeMessage: (message, callOptions = {}) => judgeText(calls, 'messages', message, callOptions),
    judgeGatewayMessage: (message, { channel, sender }, callOptions = {}) =>
      judgeText(calls, 'gatewayMessages', message, callOptions, { channel, sender }),
    judgeResponse: (response, callOptions = {}) => judgeText(calls, 'responses', response, callOptions),
    reviewsResponses: () => reviewsResponses(registry.current),
    activate: (kind, blockOptions = {}) => activate(runtime, kind, blockOptions),
    use: (kind, name, selectOptions = {}) => select(runtime, kind, name, selectOptions),
    mask: (value) => runtime.secrets.maskJson(value),
    maskMessage: (message) => maskMessage(message, runtime.secrets),
    home: runtime.home,
    onAsk: options.onAsk,
    logger: runtime.logger,
    limits() {
      const { hookTimeoutMs, initTimeoutMs, maxResultChars, maxSteps, maxContextTokens } =
        registry.circumstances.config;
      return { hookTimeoutMs, initTimeoutMs, maxResultChars, maxSteps, maxContextTokens };
    },
    announce: (report) => calls.announce(report),
    announceSession: (moment, sessionId, origin) =>
      runtime.sessions.tell(moment === 'start' ? 'onSessionStart' : 'onSessionEnd', sessionId, origin),
    async runLent(tool, input, callOptions = {}) {
      await runtime.lifecycle.start(builtIn);
      // A closing host starts nothing, and refuses the call before it looks for a tool.
      return calls.run(tool.name, input, callOptions, undefined, builtIn.instance && targetFor(tool, builtIn.instance));
    },
    getPrompt: (name, input, callOptions = {}) => getPrompt(runtime, name, input, callOptions),
    readResource: (uri, callOptions = {}) => readResource(runtime, uri, callOptions),
    complete: (request, callOptions = {}) => complete(runtime, request, callOptions),
    startSession: (sessionId, origin = { via: 'library' }) => runtime.sessions.start(sessionId, origin),
    runCommand: (words, input = {}, commandOptions = {}) => runCommand(runtime, words, input, commandOptions),
    skills: skillsIn(registry),
    settings: (id) => settingsOf(id, runtime),
    setFact: (name) => registry.facts.set(name, builtIn),
    clearFact: (name) => registry.facts.clear(name),
    start: (id) => supervisor.start(id),
    reload: () => supervisor.reload({ thorough: true }),
    async switchProject(path, { trust = false } = {}) {
      const project = projectAt(path);
      if (trust) surveyor.vouchFor(project);
      return supervisor.reload({ project });
    },
    onEvent: (listener) => events.listen(listener, true),
    onChange: (listener) => events.listen(listener as (event: TenonEvent) => void, false),
    onToolsChanged: (listener) => host.onChange(({ type }) => type === 'tools.changed' && listener()),
    onStatesChanged: (listener) => supervisor.observe(listener),
    revisionOf(id) {
      const { config, project } = registry.circumstances;
      const plugin = registry.current.named(id);
      const basis = [plugin?.instance?.serial, plugin && registry.settings.digest(plugin, config), project?.path];
      // Hashed, since the settings hold credentials.
      return fnv1a(JSON.stringify(basis), { size: 64 }).toString(36);
    },
    close: supervisor.close,
  } satisfies Omit<Host, keyof Inventory>);

  try {
    signal?.throwIfAborted();
    await unlessAborted(supervisor.open(), signal);
  } catch (error) {
    await supervisor.close();
    throw error;
  }
  signal?.addEventListener('abort', supervisor.close, { once: true });
  return host;
}
