import type { CallOrigin, Skills, ToolResult } from '@tenon/sdk';
import { type CommandOptions, type FinishedCommand, runCommand } from '../commands/run-command.js';
import type { ToolCallOptions } from '../lifecycle/read-only.js';
import type { CallOptions } from '../pipeline/call-options.js';
import type { FinishedCall, Served } from '../pipeline/calls.js';
import { type LentTool, targetFor } from '../pipeline/foreign.js';
import { type Completion, type CompletionRequest, complete } from '../requests/complete.js';
import { getPrompt, type PromptResult } from '../requests/prompts.js';
import { type ResourceResult, readResource } from '../requests/resources.js';
import { skillsIn } from '../skills/skills.js';
import type { Runtime } from './runtime.js';
import type { Session } from './sessions.js';

/** Running what plugins offer. */
export interface Calling {
  /** Calls a tool through the pipeline. It never rejects: a denial or a failure is an `isError` result. */
  callTool(name: string, input?: unknown, options?: ToolCallOptions): Promise<ToolResult>;
  /** Like `callTool`, but also says how the call ended, and which hooks it passed. */
  runTool(name: string, input?: unknown, options?: ToolCallOptions): Promise<FinishedCall>;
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
}

export function callingOf(runtime: Runtime): Calling {
  const { registry, calls, builtIn } = runtime;
  return {
    callTool: async (name, input, options = {}) => (await calls.run(name, input, options)).result,
    runTool: (name, input, options = {}) => calls.run(name, input, options),
    async runLent(tool, input, options = {}) {
      await runtime.lifecycle.start(builtIn);
      // A closing host starts nothing, and refuses the call before it looks for a tool.
      return calls.run(tool.name, input, options, undefined, builtIn.instance && targetFor(tool, builtIn.instance));
    },
    getPrompt: (name, input, options = {}) => getPrompt(runtime, name, input, options),
    readResource: (uri, options = {}) => readResource(runtime, uri, options),
    complete: (request, options = {}) => complete(runtime, request, options),
    startSession: (sessionId, origin = { via: 'library' }) => runtime.sessions.start(sessionId, origin),
    runCommand: (words, input = {}, options = {}) => runCommand(runtime, words, input, options),
    skills: skillsIn(registry),
  };
}
