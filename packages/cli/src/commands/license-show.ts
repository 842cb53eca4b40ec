import { userLicenseConfig } from '@tenon/core/internal';
import type { Invocation } from '../invocation.js';
import { showLicense } from '../licensing.js';
import { refreshManifest } from '../refresh-manifest.js';

export async function run(invocation: Invocation): Promise<number> {
  const code = await showLicense(invocation, userLicenseConfig(invocation.home));
  // The lookup may have found another team.
  await refreshManifest(invocation);
  return code;
}
