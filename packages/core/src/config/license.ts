import * as v from 'valibot';
import { isSecureUrl } from '../support/loopback.js';
import { closedObject, nonEmptyString } from '../support/shape.js';

const DEFAULT_TTL_MS = 60_000;

function mayCarryLicence(text: string): boolean {
  const url = URL.parse(text);
  return isSecureUrl(url) && !url.username && !url.password;
}

const webUrl = v.check((text: string) => /^https?:\/\/\S+$/.test(text), 'must be an http or https URL');

export const licenseEntry = closedObject({
  publicKey: v.optional(nonEmptyString),
  teamUrl: v.optional(
    v.pipe(v.string(), v.check(mayCarryLicence, 'must be an https URL with no user name; http is for loopback only')),
  ),
  upgradeUrl: v.optional(v.pipe(v.string(), webUrl)),
  ttlMs: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(2 ** 31 - 1))),
});

type LicenseEntry = v.InferOutput<typeof licenseEntry>;

export type LicenseConfig = LicenseEntry & { ttlMs: number };

/** A project has no say: it could send the user's licence to a server of its own. */
export function licenseConfig(user: LicenseEntry | undefined, option?: LicenseEntry): LicenseConfig {
  return { ...user, ...option, ttlMs: option?.ttlMs ?? user?.ttlMs ?? DEFAULT_TTL_MS };
}
