import type { Command, Option } from 'commander';

/** Where a half-typed command line has got to. */
export interface Position {
  command: Command;
  /** The command's words, such as `plugin` and `info`. */
  path: string[];
  operands: string[];
  /** The option whose value comes next. */
  option?: Option;
  /** `--` has ended the options. */
  isPastOptions: boolean;
  project?: string;
}

/** The options of a command, and of those above it. */
export function optionsOf(command: Command): Option[] {
  const help = command.createHelp();
  return [...help.visibleOptions(command), ...help.visibleGlobalOptions(command)];
}

/** Reads the finished words. Commander's own parser would refuse a line that is not yet whole. */
export function locate(program: Command, words: readonly string[]): Position {
  const at: Position = { command: program, path: [], operands: [], isPastOptions: false };
  for (const word of words) {
    const { option } = at;
    at.option = undefined;
    if (at.isPastOptions) at.operands.push(word);
    else if (option && (option.required || !word.startsWith('-'))) take(at, option, word);
    else if (word === '--') at.isPastOptions = true;
    else if (word.startsWith('-')) readOption(at, word);
    else if (word !== 'help' || at.operands.length > 0 || at.command.commands.length === 0) readOperand(at, word);
  }
  return at;
}

function take(at: Position, option: Option, value: string): void {
  if (option.long === '--project') at.project = value;
}

function readOption(at: Position, word: string): void {
  const [flag, value] = word.split(/=(.*)/s);
  const option = optionsOf(at.command).find(({ long, short }) => flag === long || flag === short);
  if (!option?.required && !option?.optional) return;
  if (value === undefined) at.option = option;
  else take(at, option, value);
}

function readOperand(at: Position, word: string): void {
  const subcommand = at.operands.length === 0 && at.command.commands.find((command) => command.name() === word);
  if (!subcommand) return void at.operands.push(word);
  at.command = subcommand;
  at.path.push(word);
}
