import { createPrivateKey, createPublicKey, type KeyObject } from 'node:crypto';
import { fail } from '@tenon/core/internal';

/** By type of key or curve. The first signs. A token never chooses an algorithm that is not its key's. */
const ALGORITHMS: Record<string, [string, ...string[]]> = {
  ed25519: ['EdDSA', 'Ed25519'],
  prime256v1: ['ES256'],
  secp384r1: ['ES384'],
  secp521r1: ['ES512'],
  rsa: ['RS256', 'RS384', 'RS512', 'PS256', 'PS384', 'PS512'],
};

const PUBLIC_HINT = 'Set it to the whole PEM text from your distributor, which starts with -----BEGIN PUBLIC KEY-----.';
const PRIVATE_HINT = 'Use the private key from: tenon license keygen';

export function publicKeyFrom(pem: string) {
  // Node would take it, and work out its public half.
  if (pem.includes('PRIVATE KEY')) fail('license_invalid', '"license.publicKey" is a private key', PUBLIC_HINT);
  return usable(() => createPublicKey(pem), '"license.publicKey" is not a public key', PUBLIC_HINT);
}

export const privateKeyFrom = (pem: string) =>
  usable(() => createPrivateKey(pem), 'The signing key is not a private key', PRIVATE_HINT);

function usable(parse: () => KeyObject, complaint: string, hint: string) {
  const refuse = () =>
    fail('license_invalid', `${complaint} in PEM form: Ed25519, ECDSA, or RSA of 2048 bits or more`, hint);
  let key: KeyObject;
  try {
    key = parse();
  } catch {
    return refuse();
  }
  const { namedCurve, modulusLength = Infinity } = key.asymmetricKeyDetails ?? {};
  const algorithms = ALGORITHMS[namedCurve ?? String(key.asymmetricKeyType)];
  return algorithms && modulusLength >= 2048 ? { key, algorithms } : refuse();
}
