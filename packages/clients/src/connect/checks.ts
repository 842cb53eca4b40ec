import { isDeepStrictEqual } from 'node:util';
import { problem, readText } from '@tenon/core/internal';
import type { Problem } from '@tenon/sdk';
import { userHome } from '../env.js';
import { hookCommand, namedIn, type ServerEntry, serverEntry } from './commands.js';
import { type Connection, connectCommand, hookFile, serverFile } from './connection.js';
import { isIntact, ourHooks } from './hook-entries.js';
import { json } from './json.js';
import { probeHook, probeServer, type Surroundings } from './probe.js';

export function surroundings({ client, project, env }: Connection, signal: AbortSignal): Surroundings {
  const start = client.hooks?.start;
  const cwd = project ?? userHome(env);
  // A desktop client has none of this shell's variables, so a global connection must work without Tenon's.
  const own = project ? {} : { TENON_HOME: undefined, TENON_TRUST: undefined };
  return { cwd, signal, env: { ...env, ...own, ...(start && 'variable' in start && { [start.variable]: cwd }) } };
}

const broken = (connection: Connection, message: string, first = '') =>
  problem('connection_broken', message, `${first ? `${first}, or run` : 'Run'}: ${connectCommand(connection)}`);

export async function checkHooks(
  connection: Connection,
  where: Surroundings | undefined,
): Promise<Problem | undefined> {
  const { hooks } = connection.client;
  const file = hookFile(connection);
  if (!hooks || !file) return undefined;
  const text = readText(file) ?? '';
  const { offSwitch, descriptor } = hooks;
  if (offSwitch && json.get(text, file, offSwitch.path) === offSwitch.value) {
    return problem(
      'connection_broken',
      `${file} turns every hook off`,
      `Remove "${offSwitch.path.join('.')}" from it.`,
    );
  }
  const registered = ourHooks(text, file);
  const command = hookCommand(connection, namedIn(registered[0]?.entry.command ?? ''));
  const amiss = Object.values(descriptor.events).filter(
    (event) => !registered.some((hook) => hook.event === event && isIntact(hook, hooks, command)),
  );
  if (amiss.length > 0) {
    return broken(
      connection,
      `In ${file}, the hook for ${amiss.join(', ')} is missing or was changed, so none was run`,
    );
  }
  const fault = where && (await probeHook(command, descriptor.probe(where.cwd), where));
  return fault ? broken(connection, `The hook ${fault}`, 'Correct that') : undefined;
}

export async function checkServer(
  connection: Connection,
  entry: ServerEntry | undefined,
  where: Surroundings | undefined,
): Promise<Problem | undefined> {
  const file = serverFile(connection);
  const hint = `If that is not on purpose, run: ${connectCommand(connection)}`;
  if (!entry) return problem('connection_incomplete', `${file} does not have Tenon's server`, hint);
  const named = namedIn(entry);
  const project = connection.project ?? (connection.client.server.projectFile ? undefined : named.project);
  const { command, args } = serverEntry({ ...connection, project }, named);
  if (!isDeepStrictEqual([command, args], [entry.command, entry.args])) {
    return problem('connection_incomplete', `The server's command in ${file} was changed, so it was not run`, hint);
  }
  if (!where) return undefined;
  const { start } = connection.client.server;
  const filled = args.map((arg) => (start && 'placeholder' in start && arg === start.placeholder ? where.cwd : arg));
  const fault = await probeServer({ ...entry, args: filled }, where);
  return fault ? broken(connection, `The server ${fault}`, 'Correct that') : undefined;
}
