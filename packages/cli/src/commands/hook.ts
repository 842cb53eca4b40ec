import { homedir } from 'node:os';
import {
  type Answer,
  answerEvent,
  answerRegistered,
  DEADLINE_SECONDS,
  HOOK_CLIENTS,
  type HookEvent,
  hookClient,
  isRegisteredIn,
  noteCall,
  parseEvent,
  startFolderOf,
} from '@tenon/clients';
import { createHost, type Host, TenonError } from '@tenon/core';
import { explain } from '@tenon/core/internal';
import type { CallReport } from '@tenon/sdk';
import { HookProcess } from '../hook/hook-process.js';
import { DENIED_VARIABLE } from '../hook/output.js';
import { readStdin } from '../hook/read-stdin.js';
import { type Flags, Invocation, UsageError } from '../invocation.js';
import { secrets } from '../secrets.js';
import { ENDING } from '../start/ending.js';

const MAX_SECONDS = 3600;

/** It finds its project only once it has the event, so that a failure to can be answered in the client's format. */
export async function runWithFlags(flags: Flags, name: string): Promise<number> {
  const { client, scope, seconds } = readUsage(flags, name);
  const isProbe = process.env.TENON_HOOK_PROBE === '1';
  const hook = new HookProcess(seconds);
  let host: Host | undefined;
  let project: string | undefined;

  const work = async (): Promise<Answer> => {
    hook.input = await readStdin();
    const event = parseEvent(client, hook.input);
    hook.event = event;
    const invocation = invocationFor(flags, event);
    const { home } = invocation;
    project = invocation.projectPath;
    if (process.env[DENIED_VARIABLE]) throw new Error(process.env[DENIED_VARIABLE]);
    if (!isProbe) noteCall(home, event.client.name);
    const hostOptions = invocation.hostOptions({ mayAsk: false });
    host = await createHost({ ...hostOptions, startup: 'on-use', beforeImport: hook.watch });
    hook.isJudging = true;
    if (isProbe) return answerEvent(host, event, { secrets });
    if (!scope) return answerEvent(host, event, { home, secrets });
    return answerRegistered(host, event, { client: client.name, scope }, { home, secrets });
  };

  const { reports = [] } = await hook.answer(
    work().catch((error) => Promise.reject(error instanceof TenonError ? explain(error.problem) : error)),
  );
  try {
    if (!isProbe && reports.length > 0) {
      if (host) await announce(host, reports);
      else await (await import('../hook/record-denial.js')).recordDenial(reports, project);
    }
    await host?.close();
    (process as NodeJS.EventEmitter).emit(ENDING);
  } finally {
    hook.end();
  }
  return 0;
}

async function announce(host: Host, reports: CallReport[]): Promise<void> {
  // Once it runs, it hears ahead of any observer that might never give way.
  await host.start('@tenon/plugin-audit');
  for (const report of reports) host.announce(report);
}

function readUsage({ scope, timeout = DEADLINE_SECONDS }: Flags, name: string) {
  const client = hookClient(name);
  const names = HOOK_CLIENTS.map((known) => known.name).join(', ');
  if (!client) throw new UsageError(`"${name}" is not a client that has hooks. Those are: ${names}.`);
  if (scope !== undefined && scope !== 'project' && scope !== 'global')
    throw new UsageError('--scope takes project or global.');
  const seconds = Number(timeout);
  if (!(seconds > 0 && seconds <= MAX_SECONDS))
    throw new UsageError(`--timeout takes a number of seconds, up to ${MAX_SECONDS}.`);
  if (process.stdin.isTTY)
    throw new UsageError(`${client.title} runs this, with an event on stdin. Use \`tenon connect ${name}\`.`);
  return { client, scope, seconds } as const;
}

function invocationFor(flags: Flags, event: HookEvent): Invocation {
  if (flags.project !== undefined) return new Invocation(flags);
  const folder = startFolderOf(event);
  const found = new Invocation(flags, folder);
  // A folder with nothing else to mark it is a project once it is connected, to its own hook and the global one alike.
  const isConnected = !found.projectPath && folder !== homedir() && isRegisteredIn(folder, event.client);
  return isConnected ? new Invocation({ ...flags, project: folder }) : found;
}
