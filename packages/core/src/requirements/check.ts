import type { PluginState, Problem, Requirement, RequirementKind } from '@tenon/sdk';
import { type ProblemCode, problem } from '../problems.js';
import { providerOf } from './auth.js';
import { satisfies } from './versions.js';

/** A tool or another block, as a requirement sees it. */
export interface Block {
  /** Why it is not selected, and how to select it. Absent when it is. */
  unselected?: { why: string; hint: string };
  requirements: readonly Requirement[];
  /** A setting that it needs and lacks. */
  lacks?: Problem | undefined;
}

/** What requirements are checked against. */
export interface World {
  env: NodeJS.ProcessEnv;
  hasBinary(name: string): boolean;
  hasFact(name: string): boolean;
  plugin(id: string): { state: PluginState; version: string | undefined } | undefined;
  block(kind: RequirementKind, name: string): Block | undefined;
}

type Unmet = [code: ProblemCode, needs: string, hint: string];

/** Why a requirement does not hold. Undefined if it does. */
export function checkRequirement(requirement: Requirement, world: World, subject = 'It'): Problem | undefined {
  const unmet = check(requirement, world, []);
  if (!unmet) return undefined;
  const [code, needs, hint] = unmet;
  return problem(code, `${subject} ${requirement.optional ? 'can use' : 'needs'} ${needs}`, requirement.hint ?? hint);
}

/** Whether it concerns the world outside, which sends no word of change. */
export const isExternal = ({ kind, name }: Requirement): boolean =>
  kind === 'env' || kind === 'binary' || (kind === 'runtime' && providerOf(name) !== undefined);

export function isBlocking(requirement: Requirement, world: World): boolean {
  return !requirement.optional && check(requirement, world, []) !== undefined;
}

function check(requirement: Requirement, world: World, trail: readonly string[]): Unmet | undefined {
  const { kind, name, state } = requirement;
  switch (kind) {
    case 'env':
      if (world.env[name]) return undefined;
      return ['missing', `the environment variable ${name}, which is not set`, `Set ${name}.`];
    case 'binary':
      if (world.hasBinary(name)) return undefined;
      return ['missing', `the program ${name}, which is not on the PATH`, `Install ${name}.`];
    case 'runtime': {
      if (world.hasFact(name)) return undefined;
      const code = state === 'registered' ? 'missing' : state === 'active' ? 'inactive' : 'not_ready';
      const provider = providerOf(name);
      if (provider) return [code, `a key for ${provider}, and none is set (${name})`, `Run: tenon login ${provider}`];
      return [code, `the fact ${name}, which is not set`, 'Install or set up the plugin that sets it.'];
    }
    case 'plugin':
      return checkPlugin(requirement, world);
    default:
      return checkBlock(requirement, world, trail);
  }
}

// A plugin is registered only once it is enabled and its requirements hold, so its three states come to one.
function checkPlugin({ name, state, version }: Requirement, world: World): Unmet | undefined {
  const found = world.plugin(name);
  if (!found) return ['missing', `the plugin ${name}, which is not installed`, `Install ${name}.`];
  if (version !== undefined && !(found.version && satisfies(found.version, version))) {
    const needs = `the plugin ${name} ${version}, but ${found.version ?? 'one with no version'} is installed`;
    return ['version_mismatch', needs, `Install ${name}@${version}.`];
  }
  if (found.state === 'active') return undefined;
  const code = state === 'ready' && ['skipped', 'failed'].includes(found.state) ? 'not_ready' : 'inactive';
  const hint = found.state === 'disabled' ? `Run: tenon plugin enable ${name}` : `See: tenon plugin info ${name}`;
  return [code, `the plugin ${name}, which is ${found.state}`, hint];
}

function checkBlock(requirement: Requirement, world: World, trail: readonly string[]): Unmet | undefined {
  const { kind, name, state = 'registered' } = requirement;
  const subject = `the ${kind} ${name}`;
  const block = world.block(kind, name);
  if (!block) return ['missing', `${subject}, which no active plugin has`, 'Install or enable a plugin that has it.'];
  if (state === 'registered') return undefined;
  if (block.unselected) return ['inactive', `${subject}, which ${block.unselected.why}`, block.unselected.hint];
  if (state === 'active') return undefined;
  if (block.lacks) return ['not_ready', `${subject}, which lacks a setting`, block.lacks.hint];
  if (trail.includes(subject)) return ['cycle', `${subject}, which closes a circle`, 'Remove one of the requirements.'];
  for (const own of block.requirements) {
    const unmet = !own.optional && check(own, world, [...trail, subject]);
    if (!unmet) continue;
    return [unmet[0] === 'cycle' ? 'cycle' : 'not_ready', `${subject}, which needs ${unmet[1]}`, own.hint ?? unmet[2]];
  }
  return undefined;
}
