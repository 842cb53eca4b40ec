import type { Entitlement, EntitlementRequest } from '@tenon/core';
import { homeLayout } from '@tenon/core/internal';
import { corrupt, storedToken } from './stored.js';
import { membershipOf } from './team.js';
import { type License, verifyLicense } from './verify.js';

export type CheckOptions = Pick<EntitlementRequest, 'home' | 'config'> & Partial<EntitlementRequest>;

export interface LicenseStatus extends Entitlement {
  state: 'none' | 'valid' | 'expired' | 'invalid';
  /** Absent unless its signature holds. */
  license?: License;
  /** Absent unless a team was sought. `checkedAt` is when the service last answered. */
  team?: { name: string | null; checkedAt: string | null };
}

/** What the stored licence, and its holder's team, come to. Throws if a file or the key cannot be read. */
export async function checkLicense(options: CheckOptions): Promise<LicenseStatus> {
  const { home, config, mayWait = true, signal, mask } = options;
  const token = home && storedToken(home);
  if (!home || !token) return { entitled: false, state: 'none', reason: 'No licence is activated' };
  mask?.(token);

  const verdict = await verifyLicense(token, config.publicKey);
  if (verdict.state === 'corrupt') return corrupt(homeLayout.license(home));
  if (verdict.state !== 'valid') return { ...verdict, state: verdict.state, entitled: false };
  const { license } = verdict;
  const expiry = license.expiresAt === null ? Infinity : Date.parse(license.expiresAt);
  if (license.tier !== 'free') return { ...verdict, entitled: true, staleAt: expiry };
  const { teamUrl: url, ttlMs } = config;
  if (url === undefined) return { ...verdict, entitled: false, reason: 'The licence is a free one' };

  const question = { home, url, token, holder: license.holder, ttlMs, mayWait, signal };
  const { team, checkedAt, staleAt, warning } = await membershipOf(question);
  const standing = checkedAt ? 'is on no team' : 'is not yet known to be on a team';
  return {
    ...verdict,
    entitled: team !== null,
    reason: team === null ? `The licence is a free one, and its holder ${standing}` : undefined,
    team: { name: team, checkedAt },
    staleAt: Math.min(staleAt, expiry),
    warning,
  };
}

/**
 * The `entitlement` option of a host whose users have licences.
 *
 * @example
 * const host = await createHost({ home, entitlement: resolveLicense, config: { license: { publicKey } } });
 */
export async function resolveLicense(request: EntitlementRequest): Promise<Entitlement> {
  const { entitled, reason, warning, staleAt } = await checkLicense(request);
  return { entitled, reason, warning, staleAt, hint: 'run: tenon license activate' };
}
