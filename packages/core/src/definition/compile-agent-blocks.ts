import type { BlockContext, BlockKind, Problem, Requirement } from '@tenon/sdk';
import { BLOCK_LISTS } from '@tenon/sdk/host';
import * as v from 'valibot';
import { authFact } from '../requirements/auth.js';
import { requirementList } from '../requirements/format.js';
import { closedObject, nonEmptyString } from '../support/shape.js';
import { compileBlocks } from './compile-blocks.js';
import { BLOCK_KINDS, BLOCK_METHODS, type BlockOutline, blockKey, type SettingOutline } from './outline.js';

/** A block's methods, by name. */
export type RunnableBlock = Record<string, (input: unknown, ctx: BlockContext) => unknown>;

type Lists = Record<(typeof BLOCK_LISTS)[BlockKind], unknown[]>;

const COMMON = {
  name: v.pipe(v.string(), v.regex(/^\w[\w.-]{0,63}$/, 'must be 1 to 64 letters, digits, "_", "-" or "."')),
  description: v.string(),
  requirements: v.optional(requirementList, []),
  optIn: v.optional(v.boolean()),
};

const PROVIDERS_OWN = {
  auth: v.optional(closedObject({ credential: nonEmptyString, env: v.optional(nonEmptyString) })),
  defaultModel: v.optional(nonEmptyString),
};

const shapeOf = (kind: BlockKind) =>
  closedObject({
    ...Object.fromEntries(BLOCK_METHODS[kind].map((method) => [method, v.function()])),
    ...((kind === 'provider' ? PROVIDERS_OWN : {}) as typeof PROVIDERS_OWN),
    ...COMMON,
  });

/** Checks the blocks of all six kinds. A provider's `auth` gives one of the `settings` its variable. */
export function compileAgentBlocks(lists: Lists, settings: readonly SettingOutline[]) {
  const outlines: BlockOutline[] = [];
  const runnable = new Map<string, RunnableBlock>();
  const problems: Problem[] = [];
  for (const kind of BLOCK_KINDS) {
    const definitions = lists[BLOCK_LISTS[kind]];
    if (definitions.length === 0) continue;
    const set = compileBlocks(kind, shapeOf(kind), definitions, (block, definition) => {
      const { name, description, optIn, auth, defaultModel } = block;
      const requirements = [...(auth ? [authRequirement(name, auth, settings)] : []), ...block.requirements];
      const outline: BlockOutline = { kind, name, description, optIn, auth, defaultModel, requirements };
      return { key: blockKey(kind, name), outline, runnable: definition as RunnableBlock };
    });
    outlines.push(...set.outlines);
    problems.push(...set.problems);
    for (const [key, block] of set.runnable) runnable.set(key, block);
  }
  return { outlines, runnable, problems };
}

function authRequirement(
  provider: string,
  { credential, env }: NonNullable<BlockOutline['auth']>,
  settings: readonly SettingOutline[],
): Requirement {
  const setting = settings.find(({ key, section }) => key === credential && section === 'credentials');
  if (!setting) throw new Error(`its auth names "${credential}", which is not among the plugin's credentials`);
  setting.variable ??= env;
  const hint = `Run: tenon login ${provider}${env ? ` (or set ${env})` : ''}`;
  return { kind: 'runtime', name: authFact(provider), hint };
}
