import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { ProblemCode } from '@tenon/core';
import { fail } from '@tenon/core/internal';
import spawn, { type SubprocessError } from 'nano-spawn';
import { withoutPasswords } from './sources/source.js';
import { withoutPrepare } from './staging/no-prepare.js';

export interface RunOptions {
  cwd: string;
  signal: AbortSignal | undefined;
  /** What to report if it fails, before the program's own words. */
  failure: { code: ProblemCode; message: string; hint: string };
}

// npm runs git too, so both get these.
const GIT_ENV = {
  GIT_TERMINAL_PROMPT: '0',
  GIT_ASKPASS: '',
  GCM_INTERACTIVE: 'never',
  SSH_ASKPASS_REQUIRE: 'never',
  // Set inside a git hook, where they would point git at the user's own repository.
  GIT_DIR: undefined,
  GIT_WORK_TREE: undefined,
  GIT_INDEX_FILE: undefined,
};

const NO_ROOM = /\b(ENOSPC|EDQUOT|EFBIG)\b|No space left on device/;
const NOT_ALLOWED = /\bcode EALLOW(GIT|REMOTE|FILE|DIRECTORY)\b/;

const SCRIPTS_OFF = { npm_config_ignore_scripts: 'true' };
const SCRIPTS_ON = { npm_config_ignore_scripts: 'false', npm_config_dangerously_allow_all_scripts: 'true' };

const NPM_FLAGS = [
  '--global=false',
  '--workspaces=false',
  '--dry-run=false',
  '--no-update-notifier',
  '--loglevel=error',
];

export const git = (args: string[], options: RunOptions): Promise<string> => run('git', args, {}, options);

/** Runs the user's npm. `cwd` must hold a package.json, or npm would take a folder above it for the project. */
export async function npm(
  args: string[],
  options: RunOptions & { scripts: boolean; scratch: string },
): Promise<string> {
  const all = [...NPM_FLAGS, ...args];
  if (options.scripts) return run('npm', all, SCRIPTS_ON, options);
  const shellDir = await mkdtemp(join(options.scratch, 'shell-'));
  try {
    return await run('npm', all, { ...SCRIPTS_OFF, ...(await withoutPrepare(shellDir)) }, options);
  } finally {
    await rm(shellDir, { recursive: true, force: true });
  }
}

async function run(program: string, args: string[], env: object, options: RunOptions): Promise<string> {
  const { cwd, signal, failure } = options;
  signal?.throwIfAborted();
  // In a session of its own it has no terminal, so ssh cannot ask for a passphrase or about a host key.
  const detached = process.platform !== 'win32';
  const running = spawn(program, args, { cwd, env: { ...GIT_ENV, ...env }, stdin: 'ignore', detached });
  const stop = async () => {
    const { pid } = await running.nodeChildProcess;
    if (pid) process.kill(detached ? -pid : pid);
  };
  const onAbort = () => void stop().catch(() => {});
  signal?.addEventListener('abort', onAbort);
  try {
    return (await running).stdout;
  } catch (error) {
    signal?.throwIfAborted();
    const { cause, output, message } = error as SubprocessError;
    if ((cause as NodeJS.ErrnoException | undefined)?.code === 'ENOENT') {
      fail(failure.code, `${failure.message}: ${program} is not on the PATH`, `Install ${program}.`);
    }
    const hint = hintFrom(output, program, cwd) ?? failure.hint;
    return fail(failure.code, withoutPasswords(`${failure.message}:\n${lastWords(output) || message}`), hint);
  } finally {
    signal?.removeEventListener('abort', onAbort);
  }
}

function hintFrom(output: string, program: string, cwd: string): string | undefined {
  if (NO_ROOM.test(output)) return `Check the free space in ${cwd}, and where ${program} keeps its own files.`;
  const setting = NOT_ALLOWED.exec(output)?.[1]?.toLowerCase();
  return (
    setting &&
    `npm's allow-${setting} setting forbids it. If you trust it, run this again with npm_config_allow_${setting}=all.`
  );
}

function lastWords(output: string): string {
  const lines = output
    .split(/\r?\n/)
    .filter((line) => !/^(npm error( \d+)?)?\s*$|A complete log of this run/.test(line));
  return lines
    .slice(-12)
    .map((line) => `  ${line}`)
    .join('\n');
}
