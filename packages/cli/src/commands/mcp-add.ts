import { existsSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { addServer, fail } from '@tenon/core/internal';
import { namesRelativePath, runsTenon } from '@tenon/mcp/mount';
import { type Flags, type Invocation, UsageError } from '../invocation.js';
import { checkNameIsFree, listServers, serverJson, serverLines, storeOf } from '../mounting.js';
import { print, printJson } from '../print/output.js';
import { EXIT } from '../process/exit.js';

type AddFlags = Flags & { url?: string; header?: string[]; env?: string[]; cwd?: string };

export async function run(invocation: Invocation, name: string, words: string[]): Promise<number> {
  const flags: AddFlags = invocation.flags;
  const store = storeOf(invocation);
  const entry = flags.url === undefined ? program(words, flags, store.project) : address(words, flags);
  await checkNameIsFree(invocation, name);
  const file = await addServer(store, name, entry);

  for (const server of await listServers(invocation, [name])) {
    if (flags.json) printJson({ ...serverJson(server), file });
    else print(...serverLines(server), ...(server.state === 'failed' ? [wayBack(name, flags)] : []));
  }
  return EXIT.done;
}

const wayBack = (name: string, { inProject }: AddFlags) =>
  `  → To add it another way, first run: tenon mcp remove ${name}${inProject ? ' --in-project' : ''}`;

function program(words: string[], { env: pairs, header, cwd }: AddFlags, project: string | undefined) {
  const [command, ...args] = words;
  if (!command) throw new UsageError('Give the command that starts the server after "--", or give --url.');
  if (/^https?:\/\//i.test(command)) throw new UsageError('That is an address, not a command. Put --url before it.');
  if (header) throw new UsageError('--header goes with --url. For a command, use --env.');
  const env = pairs && Object.fromEntries(pairs.map(variable));
  const here = resolve(cwd ?? '.');
  // A path may hold spaces, but the name of a program is never followed by one.
  if (/^[\w.-]+\s/.test(command) && !existsSync(resolve(here, command))) {
    throw new UsageError('The command is started with no shell. Give it after "--", with no quotes around the whole.');
  }
  if (!env?.TENON_HOME && runsTenon(command, args, here)) {
    fail('server_invalid', 'Tenon cannot be mounted inside itself', 'Give the command of another server.');
  }
  // It will be started from anywhere, and its paths must still mean what they do here.
  const needsFolder = cwd !== undefined || namesRelativePath(words, here);
  const folder = needsFolder ? (project ? relative(project, here) || undefined : here) : undefined;
  return { command, args: args.length > 0 ? args : undefined, env, cwd: folder };
}

function variable(pair: string): [string, string] {
  const at = pair.indexOf('=');
  if (at >= 0) return [pair.slice(0, at), pair.slice(at + 1)];
  if (!/^[A-Za-z_]\w*$/.test(pair)) throw new UsageError('Write a variable as --env NAME=VALUE, or as --env NAME.');
  return [pair, `\${env:${pair}}`];
}

function address(words: string[], { url, header, env, cwd }: AddFlags) {
  if (words.length > 0) throw new UsageError('Give either a command or --url, not both.');
  if (env || cwd) throw new UsageError('--env and --cwd go with a command. For --url, use --header.');
  const headers = header?.map((line) => {
    const [, name, value] = /^\s*([^\s:=]+)\s*[:=]\s*(.*?)\s*$/.exec(line) ?? [];
    if (!name) throw new UsageError('Write a header as --header "Name: value".');
    return [name, value];
  });
  return { url, headers: headers && Object.fromEntries(headers) };
}
