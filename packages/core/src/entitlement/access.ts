import type { Problem } from '@tenon/sdk';
import { guardedBy } from '../definition/outline.js';
import { problem } from '../problems.js';
import type { PluginRecord } from '../registry/plugin-record.js';
import type { Entitlement } from './resolver.js';

export const isPro = ({ outline }: PluginRecord): boolean => outline?.tier === 'pro';

/** What one answer from the resolver means for each plugin. */
export class Access {
  constructor(
    /** Undefined until a pro plugin has made it worth asking. */
    readonly answer?: Omit<Entitlement, 'staleAt'> & { upgradeUrl: string | undefined },
    /** The plugins that were active when entitlement was lost. They stay so, and their blocks are refused. */
    readonly kept: ReadonlySet<string> = new Set(),
  ) {}

  isUndecided(plugin: PluginRecord): boolean {
    return !this.answer && isPro(plugin);
  }

  mayBeActive(plugin: PluginRecord): boolean {
    return !isPro(plugin) || this.answer?.entitled === true || this.kept.has(plugin.id);
  }

  /** Whether its blocks may not be used, be it locked or still active. */
  refuses(plugin: PluginRecord): boolean {
    return this.answer?.entitled === false && isPro(plugin);
  }

  locks(plugin: PluginRecord): boolean {
    return this.refuses(plugin) && !this.kept.has(plugin.id);
  }

  /** The upgrade message. */
  refusal(subject: string, consequence = ''): Problem {
    const { reason, hint, upgradeUrl } = this.answer ?? {};
    const message = [`${subject} needs a pro licence${consequence}`, reason].filter(Boolean).join('. ');
    const upgrade = upgradeUrl ? `Upgrade at ${upgradeUrl}` : 'Upgrade to pro';
    return problem('locked', message, hint ? `${upgrade}, then ${hint}` : `${upgrade}${upgradeUrl ? '' : '.'}`);
  }

  refusalOfBlock({ id }: PluginRecord, subject: string): Problem {
    return this.refusal(`${subject} belongs to ${id}, which`);
  }

  problemsOf(plugin: PluginRecord): Problem[] {
    if (!isPro(plugin)) return [];
    const warnings = this.answer?.warning ? [this.answer.warning] : [];
    return this.refuses(plugin) ? [this.refusal('It', this.#consequenceFor(plugin)), ...warnings] : warnings;
  }

  #consequenceFor({ id, outline }: PluginRecord): string {
    if (this.kept.has(id)) return ', so only its hooks still run, until the next start';
    return outline && guardedBy(outline) ? ', so this guard is off, and calls run without its checks' : '';
  }
}
