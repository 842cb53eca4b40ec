import { inspect } from '@tenon/core';
import type { Invocation } from './invocation.js';

/** `manifest.json` lists the settings that plugins lack, and any listing brings it up to date. */
export async function refreshManifest(invocation: Invocation): Promise<void> {
  await inspect(invocation.hostOptions({ mayAsk: false }));
}
