import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { cleanEnv } from './driver.js';
import { newHomeEnv, TENON } from './servers.js';

export const TOKEN = 'a-token-for-the-bench';

/** One command to pass and one to deny. They are only ever judged. */
export const COMMANDS = { pass: 'git status --short && npm test', deny: 'rm -rf /' };

export const eventFor = (command, cwd) =>
  JSON.stringify({ hook_event_name: 'PreToolUse', session_id: 's', cwd, tool_name: 'Bash', tool_input: { command } });

export function checkVerdict(reply, expected) {
  const decision = JSON.parse(reply || '{}').hookSpecificOutput;
  assert.equal(decision?.permissionDecision ?? 'pass', expected, reply);
  assert.doesNotMatch(decision?.permissionDecisionReason ?? '', /^Denied by tenon:/);
}

export function program(label, project, args, env) {
  const options = { cwd: project.folder, env: { ...cleanEnv, ...env }, stdio: ['pipe', 'pipe', 'ignore'] };
  return { label, folder: project.folder, start: () => spawn(process.execPath, args, options) };
}

export const handWritten = (project, file) =>
  program('hand-written', project, [fileURLToPath(new URL(`../hook-peers/${file}`, import.meta.url))]);

export function tenonWith(project, args, label = 'tenon') {
  const env = { ...newHomeEnv(project), TENON_TOKEN: TOKEN };
  return program(label, project, [TENON, ...args, '--trust', '--project', project.folder], env);
}

/** Runs a program to its end, as a client does before it takes a hook's verdict. Gives the time and the output. */
export async function runToExit({ label, start }, input) {
  const startedAt = performance.now();
  const child = start();
  child.stdin.end(input);
  const [output, [code]] = await Promise.all([text(child.stdout), once(child, 'close')]);
  const ms = performance.now() - startedAt;
  assert.equal(code, 0, `the exit code of ${label}`);
  return { ms, output };
}
