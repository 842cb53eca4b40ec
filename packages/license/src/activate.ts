import { editFile, fail, homeLayout, readText, updateStored } from '@tenon/core/internal';
import { LICENSE_FORMAT, readOwnFile } from './stored.js';
import { type License, verifyLicense } from './verify.js';

/** Checks a licence, and stores it in place of any other. One that is not valid changes nothing. */
export async function activateLicense(home: string, text: string, publicKey: string | undefined): Promise<License> {
  if (publicKey === undefined) {
    const hint = "Add your distributor's key with: tenon license activate --public-key FILE";
    fail('license_invalid', 'The config has no "license.publicKey" to check a licence against', hint);
  }
  // Mail programs wrap long lines.
  const token = text.replace(/\s/g, '');
  const verdict = await verifyLicense(token, publicKey);
  if (verdict.state !== 'valid') {
    const hint =
      verdict.state === 'corrupt'
        ? 'Give the whole licence, or the path of a file that holds it.'
        : 'Ask your distributor for a new one.';
    fail('license_invalid', `${verdict.reason}, so nothing was changed`, hint);
  }
  const file = homeLayout.license(home);
  // For its error, which names the way out and quotes nothing.
  readOwnFile(LICENSE_FORMAT, file);
  await updateStored(LICENSE_FORMAT, file, () => ({ token }));
  return verdict.license;
}

/** Removes the licence, corrupt or not, and what is known of its team. Says whether there was one. */
export async function deactivateLicense(home: string): Promise<boolean> {
  const stored = [homeLayout.team(home), homeLayout.license(home)].filter((file) => readText(file) !== undefined);
  for (const file of stored) await editFile(file, () => null);
  return stored.includes(homeLayout.license(home));
}
