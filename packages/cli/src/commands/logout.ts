import { withSettings } from '@tenon/core/internal';
import { keyOf } from '../agent/provider-key.js';
import type { Invocation } from '../invocation.js';
import { logger } from '../print/logger.js';
import { print, printJson } from '../print/output.js';
import { MARKS, style } from '../print/style.js';
import { EXIT } from '../process/exit.js';
import { refreshManifest } from '../refresh-manifest.js';

export async function run(invocation: Invocation, name: string): Promise<number> {
  const { plugin, credential, env } = await keyOf(invocation, name);
  const removed = await withSettings(invocation.hostOptions(), plugin, async (settings) => {
    const { source } = await settings.get(credential);
    await settings.unset(credential);
    return source !== 'unset' && source !== 'default';
  });
  await refreshManifest(invocation);
  if (invocation.flags.json) printJson({ provider: name, plugin, key: credential, removed });
  else print(`${MARKS.good} ${removed ? 'Removed your key' : 'No key was stored'} for ${style.bold(name)}.`);
  if (env && process.env[env]) logger.warn(`${env} is set, so ${name} still has a key.`);
  return EXIT.done;
}
