import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { editFile, fail } from '@tenon/core/internal';
import { makeKeyPair } from '@tenon/license';
import type { Invocation } from '../invocation.js';
import { print, printJson } from '../print/output.js';
import { MARKS, oneLine } from '../print/style.js';
import { EXIT } from '../process/exit.js';

export async function run({ flags }: Invocation, dir = '.'): Promise<number> {
  const { publicKey, privateKey } = makeKeyPair();
  const privateKeyFile = resolve(dir, 'license-private.pem');
  const publicKeyFile = resolve(dir, 'license-public.pem');
  const unlessThere = (file: string, existing: string | undefined) => {
    const hint = 'Licences depend on it, so it is kept. Name another folder.';
    if (existing !== undefined) fail('license_invalid', `There is already a key at ${file}`, hint);
  };
  let hasPrivateKey = false;
  await editFile(publicKeyFile, async (oldPublic) => {
    unlessThere(publicKeyFile, oldPublic);
    await editFile(privateKeyFile, (oldPrivate) => {
      unlessThere(privateKeyFile, oldPrivate);
      return privateKey;
    });
    hasPrivateKey = true;
    return publicKey;
  }).catch((error) => {
    // Half a pair would be in the way of the next try.
    if (hasPrivateKey) rmSync(privateKeyFile);
    throw error;
  });

  if (flags.json) printJson({ publicKey, publicKeyFile, privateKeyFile });
  else {
    print(
      `${MARKS.good} Made a key pair.`,
      `  ${oneLine(privateKeyFile)} signs licences. Keep it secret, and out of git.`,
      `  ${oneLine(publicKeyFile)} checks them. Users pass it to "tenon license activate --public-key".`,
    );
  }
  return EXIT.done;
}
