import { inspect, TenonError } from '@tenon/core';
import { explain } from '@tenon/core/internal';
import { Command, CommanderError } from 'commander';
import { version } from '../package.json';
import { BUILT_IN_NAMES } from './built-in-names.js';
import { COMMANDS, type CommandSpec } from './command-table.js';
import { Invocation, UsageError } from './invocation.js';
import { logger } from './print/logger.js';
import { printJson } from './print/output.js';
import { EXIT } from './process/exit.js';
import { stdout } from './process/stdout.js';
import { secrets } from './secrets.js';

/** Runs a command line, and returns its exit code. */
export async function runProgram(argv: string[]): Promise<number> {
  let code: number = EXIT.done;
  const program: Command = new Command('tenon')
    .description('Plugins for AI agents: write a tool or a guard once, and use it everywhere.')
    .version(version, '-v, --version', 'show the version')
    .helpOption('-h, --help', 'show this help')
    .option('--project <dir>', 'the project (default: found from the current folder)')
    .option('--trust', 'trust the project for this run')
    .option('--json', 'print data as JSON')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      writeOut: (text) => void stdout.write(text),
      // Errors are printed below, once it is known which command was meant.
      outputError: () => {},
    })
    .exitOverride();
  const end = (ended: number) => {
    code = ended;
  };
  for (const spec of COMMANDS) addCommand(program, spec, end);

  try {
    // What the scripts of `tenon completion` run at each Tab.
    if (argv.slice(0, 3).join(' ') === 'completion complete --') {
      return await (await import('./completion/complete.js')).complete(program, argv.slice(3));
    }
    await addPluginCommands(program, argv, end);
    await program.parseAsync(argv.length > 0 ? argv : ['--help'], { from: 'user' });
    return code;
  } catch (error) {
    if (!(error instanceof CommanderError)) return report(error, program.opts().json === true);
    if (error.exitCode === 0) return EXIT.done;
    if (error.code !== 'commander.help') {
      process.stderr.write(`${(await import('./misuse.js')).explainMisuse(program, argv, error)}\n`);
    }
    return EXIT.usage;
  }
}

/** Plugins are looked at only for a name that is not built in, or for the list of commands. */
async function addPluginCommands(program: Command, argv: string[], end: (code: number) => void): Promise<void> {
  const { operands } = program.parseOptions([...argv]);
  const [first, second] = operands;
  const name = first === 'help' ? second : first;
  if (name !== undefined && BUILT_IN_NAMES.has(name)) return;
  const invocation = new Invocation(program.opts());
  const inventory = await inspect(invocation.hostOptions({ mayAsk: name !== undefined }));
  const commands = inventory.listCommands().filter((command) => !BUILT_IN_NAMES.has(command.name));
  if (name !== undefined && !commands.some((command) => command.name === name)) {
    const { announceAllProblems } = await import('./print/problems.js');
    announceAllProblems(inventory);
  }
  if (commands.length === 0) return;
  const { addPluginCommand } = await import('./plugin-commands.js');
  for (const command of commands) addPluginCommand(program, command, invocation, end, operands);
}

function addCommand(
  program: Command,
  { usage, summary, options = {}, repeatable = [], load }: CommandSpec,
  end: (code: number) => void,
) {
  const [first = '', ...rest] = usage.split(' ');
  const group = program.commands.find((command) => command.name() === first);
  const command = (group ? group.command(rest.join(' ')) : program.command(usage)).description(summary);
  for (const [flag, help] of Object.entries(options)) {
    if (!repeatable.includes(flag.replace(/ .*/, ''))) command.option(flag, help);
    else command.option(flag, help, (value, earlier: string[] = []) => [...earlier, value]);
  }
  if (!load) return;
  command.action(async () => {
    const loaded = await load();
    const flags = command.optsWithGlobals();
    const args = command.processedArgs as never[];
    end(await ('run' in loaded ? loaded.run(new Invocation(flags), ...args) : loaded.runWithFlags(flags, ...args)));
  });
}

function report(error: unknown, json: boolean): number {
  if (error instanceof UsageError) {
    logger.error(error.message);
    return EXIT.usage;
  }
  if (error instanceof Error && error.name === 'AbortError') return EXIT.interrupted;
  if (!(error instanceof TenonError)) {
    logger.error('Tenon hit a bug:', error);
    return EXIT.failed;
  }
  logger.error(explain(error.problem));
  if (json) printJson({ error: secrets.maskJson(error.problem) });
  return error.code === 'project_missing' ? EXIT.usage : EXIT.failed;
}
