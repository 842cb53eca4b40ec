import type { Problem } from '@tenon/sdk';
import pTimeout from 'p-timeout';
import type { HostOptions } from '../host/options.js';
import { describeThrown, problem, TenonError } from '../problems.js';
import type { PluginRecord } from '../registry/plugin-record.js';
import type { Registry } from '../registry/registry.js';
import type { Secrets } from '../settings/secrets.js';
import { sameJson } from '../support/json.js';
import { type Awaitable, andThen } from '../support/values.js';
import { Access, isPro } from './access.js';
import type { Entitlement, EntitlementResolver } from './resolver.js';

const DEADLINE_MS = 10_000;
const SHORTEST_POLL_MS = 250;

const NO_RESOLVER: EntitlementResolver = () => ({
  entitled: false,
  reason: 'This program checks no licences: its host has no "entitlement" option',
});

/** Asks the resolver whether pro plugins may run, and keeps the answer for a while. With none, it asks nothing. */
export class Gate {
  readonly #closing = new AbortController();
  #staleAt = 0;
  #asking: Promise<void> | undefined;
  #poll: NodeJS.Timeout | undefined;
  #polls = false;

  constructor(
    private readonly registry: Registry,
    private readonly secrets: Secrets,
    private readonly options: Pick<HostOptions, 'entitlement' | 'home'>,
  ) {}

  /** Settles when this plugin's tier no longer leaves its state in doubt. */
  async decide(plugin: PluginRecord): Promise<void> {
    if (this.registry.access.isUndecided(plugin)) await (this.#asking ?? this.#ask(false));
  }

  /** Asks again at once, since the licence or the config may have changed. */
  async recheck(): Promise<void> {
    if (this.registry.access.answer || this.#asking) await this.#ask(false);
  }

  /** Asks again if the answer is stale. Otherwise it returns no promise. */
  refresh(): Awaitable<void> {
    return Date.now() < this.#staleAt ? undefined : (this.#asking ?? this.#ask(true));
  }

  /** Why a block of this plugin may not be used now. */
  refusalFor(plugin: PluginRecord, subject: string): Awaitable<Problem | undefined> {
    if (!isPro(plugin)) return undefined;
    return andThen(this.refresh(), () => {
      const { access } = this.registry;
      return access.refuses(plugin) ? access.refusalOfBlock(plugin, subject) : undefined;
    });
  }

  /** From now on, asks whenever the answer goes stale, so that plugins unlock with no call being made. */
  keepFresh(): void {
    this.#polls = true;
    this.#schedule();
  }

  close(): void {
    this.#closing.abort();
    clearTimeout(this.#poll);
  }

  #ask(mayWait: boolean): Promise<void> {
    const asking: Promise<void> = this.#resolve(mayWait).then((answer) => {
      // A later question has seen a later licence.
      if (this.#asking !== asking) return this.#asking;
      this.#asking = undefined;
      return this.#adopt(answer);
    });
    this.#asking = asking;
    return asking;
  }

  async #resolve(mayWait: boolean): Promise<Entitlement> {
    const { entitlement = NO_RESOLVER, home } = this.options;
    const { signal } = this.#closing;
    const config = { ...this.registry.circumstances.config.license };
    const mask = (value: string) => this.secrets.addCredential(value, 'license');
    try {
      const given = await pTimeout(Promise.resolve(entitlement({ home, config, mayWait, signal, mask })), {
        milliseconds: DEADLINE_MS,
        message: `there was no answer within ${DEADLINE_MS} ms`,
        signal,
      });
      const answer = typeof given === 'boolean' ? { entitled: given } : given;
      if (typeof answer?.entitled !== 'boolean') throw new TypeError('the resolver must return true or false');
      return answer;
    } catch (error) {
      // Closing is no fault of the resolver's, and unlocks nothing.
      if (signal.aborted) return this.registry.access.answer ?? { entitled: false };
      const message = `The licence could not be checked, so pro plugins run: ${describeThrown(error)}`;
      const hint = error instanceof TenonError ? error.hint : 'Fix that error.';
      return { entitled: true, warning: problem('license_unchecked', this.secrets.maskText(message), hint) };
    }
  }

  #adopt({ entitled, reason, hint, warning, staleAt = Infinity }: Entitlement): void {
    const { registry } = this;
    const { ttlMs, upgradeUrl } = registry.circumstances.config.license;
    this.#staleAt = Math.min(staleAt, Date.now() + ttlMs);
    const answer = { entitled, reason, hint, warning, upgradeUrl };
    if (!sameJson(answer, registry.access.answer)) {
      const { current } = registry;
      const kept = entitled ? [] : current.plugins.filter((plugin) => isPro(plugin) && current.isActive(plugin));
      registry.setAccess(new Access(answer, new Set(kept.map(({ id }) => id))));
    }
    this.#schedule();
  }

  #schedule(): void {
    clearTimeout(this.#poll);
    if (!this.#polls || !this.registry.access.answer || this.#closing.signal.aborted) return;
    const poll = () => (this.registry.plugins.some(isPro) ? void (this.#asking ?? this.#ask(true)) : this.#forget());
    this.#poll = setTimeout(poll, Math.max(this.#staleAt - Date.now(), SHORTEST_POLL_MS)).unref();
  }

  /** The last pro plugin has gone. The next to come asks afresh. */
  #forget(): void {
    this.#staleAt = 0;
    this.registry.setAccess(new Access());
  }
}
