import type { Context } from '@tenon/sdk';
import { DEFAULT_RULES } from './defaults/index.js';
import { describe } from './effect.js';
import { Places } from './places.js';
import { type CompiledRule, rulesFor } from './rules/compile.js';
import { effectsOf, mayHaveEffects, type Proposal } from './tool-effects.js';

const STRICTNESS = { allow: 0, ask: 1, deny: 2 };
const MAX_REASONS = 5;

export interface Finding {
  action: keyof typeof STRICTNESS;
  source: 'default' | 'user' | 'project';
  rule: string;
  /** The part of the call that the rule matched. */
  matched: string;
  reason: string;
  /** The default rule that a user's `allow` set aside. */
  overrides?: string;
}

/** The rules that count for a call, strictest first, each once. The first one decides; with none, it is allowed. */
export function judge(call: Proposal, cwd: string, ctx: Context): Finding[] {
  const rules = rulesFor(ctx);
  if (!rules && !mayHaveEffects(call)) return [];
  const forCall = (list: CompiledRule[] = []) => list.filter((rule) => rule.matchesCall(call));
  const user = forCall(rules?.user);
  const projects = rules?.projects.map(forCall) ?? [];
  const places = new Places(ctx, cwd);
  const findings = new Map<string, Finding>();

  for (const effect of effectsOf(call, places)) {
    const defaults = effect.kind === 'call' ? [] : DEFAULT_RULES.filter(({ matches }) => matches(effect, places));
    const note = (
      source: Finding['source'],
      rule: Pick<CompiledRule, 'id' | 'action' | 'reason'>,
      overrides?: string,
    ) => {
      const { id, action, reason = `A rule of the ${source}'s says: ${action}.` } = rule;
      if (findings.has(id) && !overrides) return;
      const matched = describe(effect, call.name);
      findings.set(id, { action, source, rule: id, matched, reason, ...(overrides && { overrides }) });
    };
    const firstOf = (list: CompiledRule[], ids: string[]) =>
      list.find((rule) => rule.matchesEffect(effect, ids, places));

    // Each default is overridden on its own: to allow one is not to allow another that the same effect meets.
    for (const standard of defaults.length > 0 ? defaults : [undefined]) {
      const ids = standard ? [standard.id] : [];
      const own = firstOf(user, ids);
      if (own) note('user', own, own.action === 'allow' ? standard?.id : undefined);
      if (standard && own?.action !== 'allow') note('default', standard);
      // A project's `allow` is only an exception to its own later rules.
      for (const project of projects) {
        const theirs = firstOf(project, ids);
        if (theirs && theirs.action !== 'allow') note('project', theirs);
      }
    }
  }
  return [...findings.values()].sort((a, b) => STRICTNESS[b.action] - STRICTNESS[a.action]);
}

/** Every reason for the verdict, since a person who approves a call approves all of it. */
export function reasonFor(findings: Finding[]): string {
  const deciding = findings.filter(({ action }) => action === findings[0]?.action);
  const lines = deciding.slice(0, MAX_REASONS).map(({ reason, rule, matched }) => `${reason} (${rule}: ${matched})`);
  const more = deciding.slice(MAX_REASONS).map(({ rule }) => rule);
  return [...lines, ...(more.length > 0 ? [`Also: ${more.join(', ')}.`] : [])].join('\n');
}
