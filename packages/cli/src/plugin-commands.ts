import { type CommandOutline, createHost, type ListedCommand } from '@tenon/core';
import { flagName } from '@tenon/core/internal';
import type { JsonSchema } from '@tenon/sdk';
import { Argument, type Command, Option } from 'commander';
import { type Invocation, UsageError } from './invocation.js';
import { print, printJson } from './print/output.js';
import { resultText, showResult } from './print/result.js';
import { inert, oneLine } from './print/style.js';
import { EXIT } from './process/exit.js';
import { interruptSignal } from './process/interrupts.js';
import { stdout } from './process/stdout.js';

/** Gives the program a plugin's command, with flags and help from its schema. `typed` are the words before any of its flags. */
export function addPluginCommand(
  parent: Command,
  outline: CommandOutline | ListedCommand,
  invocation: Invocation,
  end: (code: number) => void,
  typed: readonly string[],
  above: string[] = [],
): void {
  const words = [...above, outline.name];
  const command = parent.command(outline.name).description(oneLine(outline.description));
  if ('plugin' in outline) command.helpGroup('Plugin commands:');
  for (const subcommand of outline.subcommands) addPluginCommand(command, subcommand, invocation, end, typed, words);
  // Commander would take a subcommand's flags for this one's, and demand its required ones.
  const leadsOn = outline.subcommands.some(({ name }) => name === typed[words.length]);
  if (!outline.runs || leadsOn) return;

  const fields = outline.inputSchema.properties as Record<string, JsonSchema>;
  const required = new Set(outline.inputSchema.required as string[] | undefined);
  // Values stay text: the host repairs them by the schema, applies its defaults, and validates them.
  const input: Record<string, unknown> = {};
  for (const name of outline.positionals) {
    const usage = `${flagName(name)}${fields[name]?.type === 'array' ? '...' : ''}`;
    command.addArgument(new Argument(required.has(name) ? `<${usage}>` : `[${usage}]`, helpFor(fields[name] ?? {})));
  }
  for (const [name, field] of Object.entries(fields)) {
    if (!outline.positionals.includes(name)) addFlag(command, name, field, required.has(name), input);
  }

  command.action(async () => {
    outline.positionals.forEach((name, index) => {
      const value = command.processedArgs[index];
      if (value !== undefined && !(Array.isArray(value) && value.length === 0)) input[name] = value;
    });
    end(await run(invocation, words, input));
  });
}

function helpFor(field: JsonSchema, ...notes: (string | false)[]): string {
  const all = [
    ...notes,
    Array.isArray(field.enum) && `one of: ${field.enum.join(', ')}`,
    field.default !== undefined && field.default !== false && `default: ${JSON.stringify(field.default)}`,
  ].filter(Boolean);
  return oneLine(`${field.description ?? field.title ?? ''}${all.length > 0 ? ` (${all.join('; ')})` : ''}`);
}

function addFlag(command: Command, name: string, field: JsonSchema, required: boolean, input: Record<string, unknown>) {
  const flag = flagName(name);
  const on = (event: string, take: (text: string) => unknown) =>
    command.on(`option:${event}`, (text: string) => {
      input[name] = take(text);
    });
  if (field.type === 'boolean') {
    if (required) input[name] = false;
    command.addOption(new Option(`--${flag}`, helpFor(field)));
    command.addOption(new Option(`--no-${flag}`, `turn --${flag} off`).hideHelp(field.default !== true));
    on(flag, () => true);
    on(`no-${flag}`, () => false);
    return;
  }
  const isList = field.type === 'array';
  const help = helpFor(field, required && 'required', isList && 'repeatable');
  const placeholder = field.type === 'number' || field.type === 'integer' ? 'number' : 'value';
  command.addOption(new Option(`--${flag} <${placeholder}>`, help).makeOptionMandatory(required));
  on(flag, (text) => (isList ? [...((input[name] as string[] | undefined) ?? []), text] : text));
}

async function run(invocation: Invocation, words: string[], input: Record<string, unknown>): Promise<number> {
  const json = invocation.flags.json === true;
  const signal = interruptSignal();
  const write = (text: string) => void stdout.write(stdout.isTTY ? inert(text) : text);
  const host = await createHost({ ...invocation.hostOptions(), startup: 'on-use', signal });
  try {
    const { outcome, result, isJson } = await host.runCommand(words, input, { write, json, signal });
    if (outcome === 'cancelled') return EXIT.interrupted;
    if (outcome === 'invalid_input')
      throw new UsageError(`${resultText(result)}\nSee: tenon ${words.join(' ')} --help`);
    if (isJson) print(indented(resultText(result)));
    else if (json && outcome === 'ok' && result.content.length > 0) printJson(resultText(result));
    else showResult(result);
    return outcome === 'ok' ? EXIT.done : EXIT.failed;
  } finally {
    await host.close();
  }
}

function indented(json: string): string {
  try {
    return JSON.stringify(JSON.parse(json), null, 2);
  } catch {
    // A number that was a secret is masked, and the text is then no longer JSON.
    return json;
  }
}
