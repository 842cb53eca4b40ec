import { deactivateLicense } from '@tenon/license';
import type { Invocation } from '../invocation.js';
import { print, printJson } from '../print/output.js';
import { MARKS } from '../print/style.js';
import { EXIT } from '../process/exit.js';
import { refreshManifest } from '../refresh-manifest.js';

export async function run(invocation: Invocation): Promise<number> {
  const removed = await deactivateLicense(invocation.home);
  await refreshManifest(invocation);
  if (invocation.flags.json) printJson({ removed });
  else print(removed ? `${MARKS.good} Removed the licence. Pro plugins are locked.` : 'No licence is activated.');
  return EXIT.done;
}
