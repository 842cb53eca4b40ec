import type { Problem } from '@tenon/sdk';
import type { LicenseConfig } from '../config/license.js';
import type { Awaitable } from '../support/values.js';

export interface EntitlementRequest {
  home: string | undefined;
  /** `license`, from the user's config and the `config` option. */
  config: LicenseConfig;
  /** False while a start or a reload waits for the answer, which should then come without the network. */
  mayWait: boolean;
  /** Fires when the host closes. */
  signal: AbortSignal;
  /** Keeps a value out of results and logs. */
  mask(value: string): void;
}

export interface Entitlement {
  /** Whether `pro` plugins may run. */
  entitled: boolean;
  /** Why not, as a sentence. */
  reason?: string;
  /** What to do after upgrading. It follows "Upgrade to pro, then". */
  hint?: string;
  /** Something that went wrong, and did not stop it from answering. */
  warning?: Problem;
  /** When to ask again, in ms since the epoch, if that is before `license.ttlMs` has passed. */
  staleAt?: number;
}

/** Says whether `pro` plugins may run. If it throws, they may, and the user is warned. */
export type EntitlementResolver = (request: EntitlementRequest) => Awaitable<boolean | Entitlement>;
