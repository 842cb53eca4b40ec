import { ShellCompDirective } from '@bomb.sh/tab';
import { type Inventory, inspect } from '@tenon/core';
import type { Command } from 'commander';
import { BUILT_IN_NAMES } from '../built-in-names.js';
import { Invocation } from '../invocation.js';
import { addPluginCommand } from '../plugin-commands.js';
import { print } from '../print/output.js';
import { oneLine } from '../print/style.js';
import { EXIT } from '../process/exit.js';
import { locate, optionsOf, type Position } from './position.js';
import { type Asked, choicesIn, type Offer, VALUES } from './values.js';

// Shells put an offer on the command line unquoted.
const PLAIN_WORD = /^[\p{L}\p{N}_@./-]+$/u;

/** Answers a shell's script: a line for each word that could end `words`, then whether file names would do. */
export async function complete(program: Command, words: string[]): Promise<number> {
  const finished = words.slice(0, -1);
  const last = words.at(-1) ?? '';
  // In `--flag=value`, the value is the word to complete.
  const [, flag, typed = last] = /^(--[^=]+)=(.*)/s.exec(last) ?? [];
  if (flag) finished.push(flag);

  const offers = await offersFor(program, finished, typed);
  const fitting = (offers ?? []).filter(({ name }) => name.startsWith(typed) && PLAIN_WORD.test(name));
  const lines = new Map(fitting.map(({ name, description }) => [name, `${name}\t${oneLine(description ?? '')}`]));
  const { ShellCompDirectiveDefault: files, ShellCompDirectiveNoFileComp: noFiles } = ShellCompDirective;
  print(...lines.values(), `:${offers ? noFiles : files}`);
  return EXIT.done;
}

/** Undefined where any text would do. */
async function offersFor(program: Command, finished: string[], typed: string): Promise<Offer[] | undefined> {
  let at = locate(program, finished);
  // A --trust on a line that has not been entered grants nothing.
  const invocation = () => new Invocation({ project: at.project });
  let found: Promise<Inventory> | undefined;
  const inventory = () => {
    found ??= inspect(invocation().hostOptions({ mayAsk: false }));
    return found;
  };

  const isOption = typed.startsWith('-') && !at.isPastOptions && !at.option?.required;
  if (at.command === program && (at.operands.length > 0 || !(isOption || at.option))) {
    for (const command of (await inventory()).listCommands()) {
      if (!BUILT_IN_NAMES.has(command.name)) addPluginCommand(program, command, invocation(), () => {}, at.operands);
    }
    at = locate(program, finished);
  }

  if (isOption) return optionsOf(at.command).map(({ long = '', description }) => ({ name: long, description }));
  const asked = { typed, operands: at.operands, inventory };
  if (at.option) return valuesFor(at, at.option.long ?? '', asked);

  const { commands, registeredArguments: all } = at.command;
  const subcommands = (at.operands.length > 0 ? [] : commands).map((command) => ({
    name: command.name(),
    description: command.description(),
  }));
  const argument = all[at.operands.length] ?? all.find(({ variadic }) => variadic);
  const values = argument ? await valuesFor(at, argument.name(), asked) : [];
  return subcommands.length > 0 ? [...subcommands, ...(values ?? [])] : values;
}

async function valuesFor({ path }: Position, name: string, asked: Asked): Promise<Offer[] | undefined> {
  const [first] = path;
  if (first && !BUILT_IN_NAMES.has(first)) {
    return choicesIn((await asked.inventory()).listCommands(), path, name.replace(/^--/, ''));
  }
  return VALUES[name.startsWith('--') ? name : [...path, name].join(' ')]?.(asked);
}
