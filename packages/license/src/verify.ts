import { errors, type JWTPayload, jwtVerify } from 'jose';
import * as v from 'valibot';
import { publicKeyFrom } from './keys.js';

export const LICENSE_TIERS = ['free', 'pro', 'team'] as const;

export type LicenseTier = (typeof LICENSE_TIERS)[number];

export interface License {
  holder: string;
  tier: LicenseTier;
  /** An ISO time, or null if it never expires. */
  expiresAt: string | null;
}

export type Verdict =
  | { state: 'valid'; license: License }
  | { state: 'expired' | 'invalid' | 'corrupt'; license?: License; reason: string };

// A licence is often activated within seconds of being issued, on a machine with another clock.
const CLOCK_TOLERANCE_S = 60;
const LATEST_DATE_S = 8.64e12;

const claimsShape = v.object({
  sub: v.pipe(v.string(), v.nonEmpty()),
  tier: v.picklist(LICENSE_TIERS),
  exp: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(LATEST_DATE_S))),
});

/** Checks a licence, offline. Throws only if the key cannot be used. */
export async function verifyLicense(token: string, publicKey: string | undefined): Promise<Verdict> {
  if (publicKey === undefined) return invalid('The config has no "license.publicKey" to check the licence against');
  const { key, algorithms } = publicKeyFrom(publicKey);
  try {
    return verdictOn((await jwtVerify(token, key, { algorithms, clockTolerance: CLOCK_TOLERANCE_S })).payload);
  } catch (error) {
    // Claims are looked at only once the signature holds.
    if (error instanceof errors.JWTExpired) return verdictOn(error.payload);
    if (error instanceof errors.JWTClaimValidationFailed) return invalid(`The licence's "${error.claim}" is not met`);
    if (error instanceof errors.JWSInvalid) return { state: 'corrupt', reason: 'The licence is not a whole JWT' };
    if (error instanceof errors.JOSEError)
      return invalid('The licence\'s signature does not match "license.publicKey"');
    throw error;
  }
}

const invalid = (reason: string): Verdict => ({ state: 'invalid', reason });

function verdictOn(payload: JWTPayload): Verdict {
  if (!v.is(claimsShape, payload)) return invalid('The licence lacks a valid "sub", "tier" or "exp"');
  const { sub, tier, exp } = payload;
  const license = { holder: sub, tier, expiresAt: exp === undefined ? null : new Date(exp * 1000).toISOString() };
  if (exp === undefined || exp * 1000 > Date.now()) return { state: 'valid', license };
  return { state: 'expired', license, reason: `The licence expired at ${license.expiresAt}` };
}
