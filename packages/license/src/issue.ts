import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { SignJWT } from 'jose';
import { privateKeyFrom } from './keys.js';
import type { LicenseTier } from './verify.js';

export interface IssueOptions {
  holder: string;
  tier: LicenseTier;
  /** Default: never. */
  expiresAt?: Date;
}

/** A new Ed25519 pair, as PEM text. */
export function makeKeyPair(): { publicKey: string; privateKey: string } {
  return generateKeyPairSync('ed25519', {
    publicKeyEncoding: { type: 'spki', format: 'pem' },
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
  });
}

/**
 * Signs a licence.
 *
 * @example
 * const token = await issueLicense(privateKey, { holder: 'customer-1042', tier: 'pro' });
 */
export async function issueLicense(privateKey: string, { holder, tier, expiresAt }: IssueOptions): Promise<string> {
  const { key, algorithms } = privateKeyFrom(privateKey);
  const jwt = new SignJWT({ tier }).setSubject(holder).setJti(randomUUID()).setIssuedAt();
  if (expiresAt) jwt.setExpirationTime(expiresAt);
  return jwt.setProtectedHeader({ alg: algorithms[0], typ: 'JWT' }).sign(key);
}
