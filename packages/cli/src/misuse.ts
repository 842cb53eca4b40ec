// What to tell someone whose command line Commander refused.
import type { Command, CommanderError } from 'commander';
import { locate } from './completion/position.js';

const UNSHOWN_OPTION = `error: unknown option, not shown in case it is a secret
If a value starts with a dash, put -- before it, or pipe it in on stdin.`;

const UNSHOWN_KEY = `error: login takes only the provider's name. The rest is not shown, in case it is the key.
Type the key at the prompt, or pipe it in. If you did give it, remove it from your shell's history.`;

/** Other programs' words for our commands. They are not aliases, since guards know each command by one name. */
const KNOWN_AS = new Map(
  Object.entries({
    'plugin new': ['init', 'create', 'plugin init', 'plugin create'],
    'plugin install': ['plugin add'],
    'plugin uninstall': ['plugin remove', 'plugin rm', 'plugin delete', 'plugin unlink'],
    'plugin list': ['list', 'mcp list'],
    'config get': ['config list', 'config show'],
  }).flatMap(([ours, others]) => others.map((other) => [other, ours])),
);

/** By the command's words and Commander's code. */
const ADVICE: Record<string, string> = {
  'run commander.excessArguments': 'Put the prompt in quotes.',
  'call commander.excessArguments': `Put the JSON in single quotes, as in '{"name": "Ada"}'.`,
  'call commander.unknownOption': `Give a tool's arguments as one JSON object, such as '{"name":"Ada"}'.`,
  'mcp add commander.unknownOption': `Put -- before the server's command, so that it keeps its own options.`,
};

export function explainMisuse(program: Command, argv: string[], { code, message }: CommanderError): string {
  const { command, path, operands } = locate(program, argv);
  const [group = ''] = path;
  if (group === 'login' && /unknownOption|excessArguments/.test(code)) return UNSHOWN_KEY;
  if (['config', 'license'].includes(group) && code === 'commander.unknownOption') return UNSHOWN_OPTION;

  const name = ['tenon', ...path].join(' ');
  if (code === 'commander.unknownCommand') {
    const meant = meantBy(program, [...path, operands[0]].join(' '));
    // Commander's own guess, on the second line, goes by spelling alone.
    return meant ? `${message.split('\n')[0]}\n(Did you mean tenon ${meant}?)` : `${message}\nSee: ${name} --help`;
  }
  const advice = ADVICE[`${path.join(' ')} ${code}`];
  return [message, ...(advice ? [advice] : []), `Usage: ${name} ${command.usage()}`].join('\n');
}

function meantBy(program: Command, typed: string): string | undefined {
  const group = program.commands.find(({ commands }) => commands.some((command) => command.name() === typed));
  return KNOWN_AS.get(typed) ?? (group && `${group.name()} ${typed}`);
}
