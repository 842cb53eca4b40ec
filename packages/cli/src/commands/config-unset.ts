import { withSettings } from '@tenon/core/internal';
import { pluginId } from '../find-plugin.js';
import type { Invocation } from '../invocation.js';
import { print, printJson } from '../print/output.js';
import { valueText } from '../print/settings.js';
import { MARKS, oneLine, style } from '../print/style.js';
import { EXIT } from '../process/exit.js';
import { refreshManifest } from '../refresh-manifest.js';

export async function run(invocation: Invocation, name: string, key: string): Promise<number> {
  const id = await pluginId(invocation, name);
  const { section, source, value } = await withSettings(invocation.hostOptions(), id, async (settings) => {
    await settings.unset(key, { global: invocation.flags.global === true });
    return settings.get(key);
  });
  await refreshManifest(invocation);
  const now = source === 'unset' ? '' : ` It is now ${oneLine(valueText(value))} (${source}).`;
  if (invocation.flags.json) printJson({ plugin: id, key, section });
  else print(`${MARKS.good} Unset ${style.bold(oneLine(key))} for ${oneLine(id)}.${now}`);
  return EXIT.done;
}
