import { createInterface } from 'node:readline';
import { isRecord, parseJsonc } from '@tenon/core/internal';
import { execa, type Result } from 'execa';
import type { Env } from '../env.js';
import type { ServerEntry } from './commands.js';
import { HOOK_TIMEOUT_SECONDS } from './connector.js';

const ON_WINDOWS = process.platform === 'win32';

/** Where and how a client would start a command. */
export interface Surroundings {
  cwd: string;
  env: Env;
  signal: AbortSignal;
}

/** Starts a command. Whatever it starts is stopped with it. */
function start(command: string, args: string[], { cwd, env, signal }: Surroundings) {
  const child = execa(command, args, {
    cwd,
    env: { ...env, TENON_HOOK_PROBE: '1' },
    extendEnv: false,
    reject: false,
    killDescendants: true,
    cancelSignal: signal,
    timeout: HOOK_TIMEOUT_SECONDS * 1000,
  });
  // What it leaves running would hold its output open.
  child.nodeChildProcess.once('exit', () => child.kill('SIGKILL'));
  return child;
}

function describe({
  timedOut,
  exitCode,
  stderr,
  originalMessage,
}: Pick<Result, 'timedOut' | 'exitCode' | 'stderr' | 'originalMessage'>): string {
  if (timedOut) return `gave no answer in ${HOOK_TIMEOUT_SECONDS} s`;
  if (exitCode === undefined) return `could not run: ${originalMessage ?? 'it was killed'}`;
  const said = String(stderr)
    .split('\n')
    .filter((line) => /\w/.test(line) && !/^\s+at |^Denied: Tenon could/.test(line));
  return `exited with code ${exitCode}${said.length > 0 ? `: ${said.slice(0, 6).join('\n').slice(0, 1000)}` : ''}`;
}

function objectIn(text: string) {
  try {
    const { value } = parseJsonc(text, '');
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Runs a hook's command on one event. Says what went wrong, if anything did. */
export async function probeHook(command: string, event: object, where: Surroundings): Promise<string | undefined> {
  const hook = start(ON_WINDOWS ? 'sh' : '/bin/sh', ['-c', command], where);
  hook.stdin.end(JSON.stringify(event));
  const ran = await hook;
  if (ran.exitCode !== 0) return describe(ran);
  // A guard's deny shows that the hook works. Tenon's own, of so plain a call, shows that it cannot judge.
  const refusal = /"Denied by tenon: ((?:[^"\\]|\\.)*?)(?: If this goes on.*)?"/.exec(ran.stdout)?.[1];
  if (refusal) return `denies every call: ${refusal}`;
  const isAnswer = ran.stdout.trim() === '' || objectIn(ran.stdout);
  return isAnswer ? undefined : `printed something that is not JSON: ${ran.stdout.slice(0, 200)}`;
}

const INITIALIZE = {
  jsonrpc: '2.0',
  id: 1,
  method: 'initialize',
  params: { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'tenon-doctor', version: '1' } },
};

/** Starts a server, and takes it through `initialize`. Says what went wrong, if anything did. */
export async function probeServer(
  { command, args, env }: ServerEntry,
  where: Surroundings,
): Promise<string | undefined> {
  const server = start(command, args, { ...where, env: { ...where.env, ...env } });
  let answer: string | undefined;
  createInterface({ input: server.stdout }).once('line', (line) => {
    answer = line;
    server.stdin.end();
  });
  server.stdin.write(`${JSON.stringify(INITIALIZE)}\n`);
  const ran = await server;
  if (answer === undefined) return describe(ran);
  return isRecord(objectIn(answer)?.result) ? undefined : `answered initialize with: ${answer.slice(0, 200)}`;
}
