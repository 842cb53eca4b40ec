import type { HostProblem, Inventory, PluginInfo } from '@tenon/core';
import { explain, problem } from '@tenon/core/internal';
import { BUILT_IN_NAMES } from '../built-in-names.js';
import { logger } from './logger.js';
import { problemLines } from './output.js';
import { oneLine, STATE_MARKS, style } from './style.js';

/** The host's problems, and the one that only the command knows of. */
export function hostProblems(inventory: Inventory): HostProblem[] {
  const hidden = inventory.listCommands().filter(({ name }) => BUILT_IN_NAMES.has(name));
  const shadowed = hidden.map(({ name, plugin }) => {
    const message = `The command "${name}" of ${plugin} is hidden by Tenon's own`;
    return { ...problem('command_shadowed', message, 'Rename it.'), blocksCalls: false };
  });
  return [...inventory.problems(), ...shadowed];
}

/** For output that does not show plugins: says on stderr why something may be missing from it. */
export function announceAllProblems(inventory: Inventory, plugins = inventory.plugins()): void {
  announceHostProblems(inventory);
  for (const { id, state, problems } of plugins.filter(needsAttention)) {
    for (const { message } of problems) logger.warn(`${id} (${state}): ${message}. See: tenon doctor`);
  }
}

/** For a listing: says on stderr what its rows do not show. Near misses are left to `doctor`. */
export function announceHostProblems(inventory: Inventory): void {
  for (const problem of hostProblems(inventory)) {
    if (!['not_a_plugin', 'unknown_group'].includes(problem.code))
      logger[problem.blocksCalls ? 'error' : 'warn'](explain(problem));
  }
}

/** A plugin's name and state, then each of its problems. */
export function pluginReport({ id, state, problems, trace }: PluginInfo): string[] {
  return [
    `${STATE_MARKS[state]} ${style.bold(oneLine(id))} ${state === 'failed' ? 'failed' : `is ${state}`}`,
    ...problems.flatMap((problem) => problemLines(problem, trace)),
  ];
}

/** Whether a plugin has a problem that is not simply the user's choice, or its project's lack of trust. */
export const needsAttention = ({ state, problems }: PluginInfo): boolean =>
  problems.length > 0 && state !== 'disabled' && state !== 'untrusted';
