import { type ChildProcessWithoutNullStreams, spawnSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ProcessAddress } from '@tenon/core';
import { spawn } from 'cross-spawn';

const ON_WINDOWS = process.platform === 'win32';
// How long a server has to end by itself once its stdin is closed, and then once it has had SIGTERM.
const STDIN_GRACE_MS = 500;
const SIGTERM_GRACE_MS = 1000;
const POLL_MS = 10;

// Only the host holds this shell's stdin, so `read` returns when the host dies, however it dies.
const WATCHDOG = 'read -r _; kill -s TERM -- "-$1" && sleep 1 && kill -s KILL -- "-$1"';

export interface ProcessGroup {
  child: ChildProcessWithoutNullStreams;
  /** Ends the program and all that it started. */
  stop(): Promise<void>;
}

/** Starts a program in a process group of its own, which does not outlive this process. */
export function startGroup({ command, args, env, cwd }: ProcessAddress): ProcessGroup {
  const options = { env, cwd, detached: !ON_WINDOWS, windowsHide: true };
  const child = spawn(command, args, options) as ChildProcessWithoutNullStreams;
  const { pid } = child;
  if (pid === undefined) return { child, stop: async () => {} };
  const watchdog = ON_WINDOWS ? undefined : watch(pid);
  const hasExited = () => child.exitCode !== null || child.signalCode !== null;

  const stop = async () => {
    child.stdin.end();
    await until(hasExited, STDIN_GRACE_MS);
    if (ON_WINDOWS) {
      if (!hasExited()) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
    } else if (signalGroup(pid, 'SIGTERM') && !(await until(() => !signalGroup(pid, 0), SIGTERM_GRACE_MS))) {
      signalGroup(pid, 'SIGKILL');
    }
    watchdog?.kill('SIGKILL');
    await until(hasExited, SIGTERM_GRACE_MS);
  };
  let stopping: Promise<void> | undefined;
  return { child, stop: () => (stopping ??= stop()) };
}

function watch(group: number) {
  const watchdog = spawn('/bin/sh', ['-c', WATCHDOG, 'tenon-watchdog', String(group)], {
    stdio: ['pipe', 'ignore', 'ignore'],
    env: { PATH: process.env.PATH },
    cwd: '/',
    detached: true,
  });
  // Where there is no shell, a server is still stopped in every orderly exit.
  return watchdog.on('error', () => {});
}

/** False if the group has no process left. */
function signalGroup(group: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(-group, signal);
  } catch {
    return false;
  }
}

async function until(holds: () => boolean, limitMs: number): Promise<boolean> {
  for (let waited = 0; waited < limitMs && !holds(); waited += POLL_MS) await sleep(POLL_MS);
  return holds();
}
