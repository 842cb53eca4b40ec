import { fileURLToPath } from 'node:url';
import { inspect } from 'node:util';
import type { Problem } from '@tenon/sdk';

/** Every code that a problem can carry. A test keeps docs/problems.md in step with this list. */
export const PROBLEM_CODES = [
  'broken_link',
  'manifest_invalid',
  'entry_missing',
  'not_a_plugin',
  'sdk_mismatch',
  'import_failed',
  'import_timeout',
  'definition_invalid',
  'init_failed',
  'init_timeout',
  'tool_invalid',
  'tool_shadowed',
  'command_invalid',
  'command_shadowed',
  'prompt_invalid',
  'prompt_shadowed',
  'resource_invalid',
  'resource_shadowed',
  'block_invalid',
  'block_shadowed',
  'block_failed',
  'compaction_failed',
  'message_invalid',
  'session_busy',
  'skill_invalid',
  'skill_shadowed',
  'ui_invalid',
  'setting_invalid',
  'credential_exposed',
  'server_invalid',
  'server_exists',
  'server_failed',
  'reload_failed',
  'disabled',
  'untrusted',
  'locked',
  'license_unchecked',
  'license_invalid',
  'shadowed',
  'loading',
  'missing',
  'inactive',
  'not_ready',
  'version_mismatch',
  'cycle',
  'source_invalid',
  'source_too_large',
  'archive_invalid',
  'fetch_failed',
  'dependencies_failed',
  'install_refused',
  'name_taken',
  'no_source',
  'not_installed',
  'guard_down',
  'required_plugin',
  'config_invalid',
  'config_ignored',
  'file_invalid',
  'file_too_new',
  'file_unwritable',
  'http_invalid',
  'listen_failed',
  'issuer_unavailable',
  'console_refused',
  'connect_refused',
  'connection_broken',
  'connection_incomplete',
  'scaffold_refused',
  'pack_failed',
  'project_missing',
  'unknown_plugin',
  'unknown_approval',
  'unknown_session',
  'unknown_setting',
  'unknown_group',
  'unknown_command',
] as const;

export type ProblemCode = (typeof PROBLEM_CODES)[number];

export function problem(code: ProblemCode, message: string, hint: string): Problem {
  return { code, message, hint };
}

/** A problem, thrown. */
export class TenonError extends Error {
  override readonly name = 'TenonError';
  readonly code: string;
  readonly hint: string;

  constructor(
    readonly problem: Problem,
    options?: ErrorOptions,
  ) {
    super(problem.message, options);
    this.code = problem.code;
    this.hint = problem.hint;
  }
}

export function fail(code: ProblemCode, message: string, hint: string): never {
  throw new TenonError(problem(code, message, hint));
}

export function failUnwritable(file: string, error: unknown): never {
  return fail(
    'file_unwritable',
    `Cannot write ${file}: ${describeThrown(error)}`,
    "Check the free space and the permissions there. TENON_HOME moves the files of Tenon's own.",
  );
}

/** The problem in a `TenonError`. Anything else is a bug, and is thrown on. */
export function problemOf(error: unknown): Problem {
  if (error instanceof TenonError) return error.problem;
  throw error;
}

/** The cause and the fix, as one line. */
export function explain({ message, hint }: Problem): string {
  return `${sentence(message)} ${hint}`;
}

export function sentence(text: string): string {
  return /[.!?]$/.test(text) ? text : `${text}.`;
}

/** Words for whatever a plugin threw, which may be any value. */
export function describeThrown(thrown: unknown): string {
  try {
    const message = typeof thrown === 'string' ? thrown : (thrown as Error | undefined)?.message;
    if (typeof message === 'string' && message) return message;
    return thrown instanceof Error ? thrown.name : describeValue(thrown);
  } catch {
    return 'a value that cannot be shown';
  }
}

export function describeValue(value: unknown): string {
  return inspect(value, { depth: 2, breakLength: Infinity, maxStringLength: Infinity, maxArrayLength: 10 });
}

const HOST_FOLDER = new URL('.', import.meta.url);

/** The lines of an error's stack trace that are in neither Node nor Tenon. */
export function traceOf(thrown: unknown): string[] {
  const frames = (thrown instanceof Error && String(thrown.stack).match(/(?<=^\s+)at .*:\d+:\d+\)?$/gm)) || [];
  return frames
    .filter((frame) => !/[( ]node:/.test(frame) && !frame.includes(HOST_FOLDER.href))
    .map((frame) => frame.replace(/file:\/\/\S+?(?=:\d+:\d+\)?$)/, (url) => fileURLToPath(url)));
}
