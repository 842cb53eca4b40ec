import type { Context } from '@tenon/sdk';
import type { Effect } from '../effect.js';
import type { Places } from '../places.js';
import { type Rule, settings } from '../settings.js';
import type { Proposal } from '../tool-effects.js';
import { commandPattern } from './command-pattern.js';
import { pathPattern } from './path-pattern.js';
import { wildcard } from './wildcard.js';

export interface CompiledRule extends Pick<Rule, 'action' | 'reason'> {
  /** Where it stands in the settings: `rules[2]`. */
  id: string;
  matchesCall(call: Proposal): boolean;
  /** `defaults` are the ids of the default rules that the effect matches. */
  matchesEffect(effect: Effect, defaults: string[], places: Places): boolean;
}

export interface RuleSets {
  user: CompiledRule[];
  /** This project's, then those of each around it. */
  projects: CompiledRule[][];
}

const compiled = new WeakMap<object, { source: string; sets: RuleSets }>();

/** Undefined if there are none. Throws if a rule is bad, and so the call is denied. */
export function rulesFor(ctx: Pick<Context, 'settings'>): RuleSets | undefined {
  const each = settings.readEach(ctx);
  if (each.every(({ values }) => values.rules.length + values.projectRules.length === 0)) return undefined;
  const source = JSON.stringify(each);
  const known = compiled.get(ctx.settings);
  if (known?.source === source) return known.sets;
  const sets = {
    user: (each[0]?.values.rules ?? []).map((rule, i) => compile(rule, `rules[${i}]`)),
    projects: each.map(({ projectPath, values }, depth) =>
      values.projectRules.map((rule, i) =>
        compile(rule, `projectRules[${i}]${depth > 0 ? ` of ${projectPath}` : ''}`, projectPath),
      ),
    ),
  };
  compiled.set(ctx.settings, { source, sets });
  return sets;
}

const listOf = (value: string | string[] | undefined) => (value === undefined ? undefined : [value].flat());

function compile(rule: Rule, id: string, project?: string): CompiledRule {
  // In doubt, an objection matches and an allow does not.
  const isAllow = rule.action === 'allow';
  const tools = listOf(rule.tool)?.map(wildcard);
  const commands = listOf(rule.command)?.map((pattern) => commandPattern(pattern, isAllow));
  const paths = listOf(rule.path)?.map((pattern) => pathPattern(pattern, !isAllow, project));
  const accesses = listOf(rule.access);
  const ids = listOf(rule.default);
  if (accesses?.includes('write')) accesses.push('delete');
  if (accesses?.includes('read') && !isAllow) accesses.push('name');

  const args = Object.entries(rule.args ?? {}).map(([key, pattern]) => {
    const isText = wildcard(String(pattern));
    const matches = (value: unknown) => value !== undefined && typeof value !== 'object' && isText(String(value));
    return (input: Proposal['input']) => {
      const values = [key in input ? input[key] : key.split('.').reduce((inner, name) => inner?.[name], input)].flat();
      return isAllow ? values.length > 0 && values.every(matches) : values.some(matches);
    };
  });

  return {
    id,
    action: rule.action,
    reason: rule.reason,
    matchesCall: ({ name, input }) => (!tools || tools.some((test) => test(name))) && args.every((test) => test(input)),
    matchesEffect(effect, defaults, places) {
      const { run } = effect;
      const file = effect.kind === 'file' ? effect : undefined;
      if (ids && !ids.some((each) => defaults.includes(each))) return false;
      if (accesses && !(file && accesses.includes(file.access))) return false;
      if (commands && !(run && commands.some((test) => test(run)))) return false;
      return !paths || (file !== undefined && paths.some((test) => test(file, places)));
    },
  };
}
