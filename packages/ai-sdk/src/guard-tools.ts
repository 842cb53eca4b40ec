import type { Host, LentTool } from '@tenon/core';
import type { ToolAnnotations } from '@tenon/sdk';
import type { Experimental_ToolCallerTool, Tool, ToolExecutionOptions, ToolSet } from 'ai';
import { lentInput } from './lent-input.js';
import { asText, finalValue, rewrittenOutput } from './lent-output.js';
import { callOptions, type ToolOptions } from './options.js';
import { ToolCallError, textOf } from './tool-call-error.js';
import { assertGuardable } from './unguardable.js';

export interface GuardOptions<Tools extends ToolSet = ToolSet> extends ToolOptions {
  /** What guards see as `call.annotations`, by tool. */
  annotations?: { [Name in keyof Tools]?: ToolAnnotations };
}

/**
 * A program's own tools, each run through the host's hooks under the name that it has here.
 * Throws if one is not run by its own `execute`, since no guard could stop it.
 *
 * @example
 * await generateText({ model, prompt, tools: guardTools(host, { Bash: shell, weather }) });
 */
export function guardTools<Tools extends ToolSet>(
  host: Host,
  tools: Tools,
  { annotations, ...options }: GuardOptions<NoInfer<Tools>> = {},
): Tools {
  const guarded = Object.entries(tools).map(([name, tool]) => [
    name,
    guardTool(host, tool as Tool, { name, annotations: annotations?.[name] }, options),
  ]);
  return Object.fromEntries(guarded);
}

function guardTool(
  host: Host,
  tool: Tool,
  identity: Pick<LentTool, 'name' | 'annotations'>,
  options: ToolOptions,
): Tool {
  assertGuardable(identity.name, tool);
  const run = tool.execute.bind(tool);
  const { inputSchema, unparse } = lentInput(tool.inputSchema);

  async function execute(input: object, execution: ToolExecutionOptions<unknown>): Promise<unknown> {
    const { sent, validate } = unparse(input);
    let output: unknown;
    let text: string | undefined;
    let failure: ErrorOptions | undefined;
    const handler: LentTool['handler'] = async (judged, { signal }) => {
      try {
        output = await finalValue(run(judged, { ...execution, abortSignal: signal }));
        text = asText(output);
        return text;
      } catch (cause) {
        failure = { cause };
        throw cause;
      }
    };
    const finished = await host.runLent({ ...identity, validate, handler }, sent, callOptions(options, execution));
    if (finished.result.isError) throw new ToolCallError(finished, failure);
    return textOf(finished.result) === text ? output : rewrittenOutput(tool, output, finished);
  }

  // A tool that calls others, as code mode does, is swapped at each step for what its `bind` returns.
  const caller = (tool as Partial<Experimental_ToolCallerTool>).experimental_toolCaller;
  const guardedCaller =
    caller?.type === 'local'
      ? { ...caller, bind: (tools: ToolSet) => guardTool(host, caller.bind(tools), identity, options) }
      : caller;
  return { ...tool, inputSchema, execute, ...(caller && { experimental_toolCaller: guardedCaller }) };
}
