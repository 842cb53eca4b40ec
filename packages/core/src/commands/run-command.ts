import type { CommandContext, Output, ToolResult } from '@tenon/sdk';
import { isContent } from '@tenon/sdk/host';
import type { CommandOutline } from '../definition/outline.js';
import type { Runtime } from '../host/runtime.js';
import { attributed } from '../lifecycle/attribution.js';
import { PluginContext } from '../lifecycle/context.js';
import { errorResult, resultFrom } from '../pipeline/results.js';
import { describeThrown, explain, fail, TenonError } from '../problems.js';
import { started } from '../requests/started.js';
import { listIssues } from '../schema/issues.js';
import { maskResult } from '../settings/mask-result.js';
import { copyValue } from '../support/copy.js';
import { unlessAborted } from '../support/signals.js';

export interface CommandOptions {
  /** Takes what the command writes, with secrets masked. */
  write?: (text: string) => void;
  json?: boolean;
  signal?: AbortSignal;
}

export interface FinishedCommand {
  outcome: 'ok' | 'error' | 'invalid_input' | 'cancelled';
  /** What the handler returned or threw, as a result. */
  result: ToolResult;
  /** Whether the result's text is JSON that stands for the value returned. */
  isJson: boolean;
}

/** Runs a plugin's command. Throws a `TenonError` if there is none, or if it cannot run yet. */
export async function runCommand(
  runtime: Runtime,
  words: readonly string[],
  input: Record<string, unknown>,
  { write = () => {}, json = false, signal }: CommandOptions,
): Promise<FinishedCommand> {
  const { plugin, instance, command } = await prepare(runtime, words);
  const { secrets } = runtime;
  const finished = (outcome: FinishedCommand['outcome'], result: ToolResult, isJson = false) => ({
    outcome,
    result: maskResult(result, secrets, plugin.id),
    isJson,
  });
  const out: Output = {
    isJson: json,
    write: (text) => write(secrets.maskText(String(text), plugin.id)),
    print: (line = '') => out.write(`${line}\n`),
  };
  const stop = AbortSignal.any([instance.controller.signal, ...(signal ? [signal] : [])]);
  const scope = { signal: stop, depth: 0, options: { cwd: process.cwd() }, starter: undefined };
  const ctx = Object.assign(new PluginContext(instance.services(), scope), { out }) as CommandContext;

  const run = async () => {
    const validation = await command.validateInput(command.repair(copyValue(input)));
    if (validation.issues) return finished('invalid_input', errorResult(listIssues(validation.issues)));
    const value = await command.handler(validation.value, ctx);
    const result = resultFrom(value);
    const isData = typeof value !== 'string' && value !== undefined && !isContent(value) && !result.isError;
    return finished(result.isError ? 'error' : 'ok', result, isData);
  };
  const running = unlessAborted(attributed(plugin.id, run), stop);
  instance.jobs.add(running);
  try {
    return await running;
  } catch (error) {
    if (stop.aborted) return finished('cancelled', errorResult('The command was cancelled.'));
    instance.services().logger.debug(`${words.join(' ')} failed:`, error);
    return finished('error', errorResult(error instanceof TenonError ? explain(error.problem) : describeThrown(error)));
  } finally {
    instance.jobs.delete(running);
  }
}

async function prepare(runtime: Runtime, words: readonly string[]) {
  const name = words.join(' ');
  const unknown = () => fail('unknown_command', `No plugin has the command "${name}"`, 'See: tenon --help');
  const { plugin, outline } = runtime.registry.current.commands().claimTo(words[0] ?? '') ?? unknown();
  const requirements = along(outline, words.slice(1)).flatMap((level) => level.requirements);
  const instance = await started(runtime, plugin, requirements, `"tenon ${name}"`);
  return { plugin, instance, command: plugin.definition?.commands.get(name) ?? unknown() };
}

/** A command, then each subcommand that `words` lead to. */
function along(command: CommandOutline, [word, ...rest]: readonly string[]): CommandOutline[] {
  const next = command.subcommands.find(({ name }) => name === word);
  return [command, ...(next ? along(next, rest) : [])];
}
