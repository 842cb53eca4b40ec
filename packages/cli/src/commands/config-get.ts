import { fail, withSettings } from '@tenon/core/internal';
import { pluginId } from '../find-plugin.js';
import type { Invocation } from '../invocation.js';
import { print, printJson } from '../print/output.js';
import { announceHostProblems } from '../print/problems.js';
import { settingsTable, valueText } from '../print/settings.js';
import { inert, oneLine } from '../print/style.js';
import { EXIT } from '../process/exit.js';

export async function run(invocation: Invocation, name: string, key: string | undefined): Promise<number> {
  const id = await pluginId(invocation, name);
  const { json } = invocation.flags;
  await withSettings(invocation.hostOptions(), id, async (settings, host) => {
    if (key === undefined) {
      const all = await settings.list();
      if (json) printJson(Object.fromEntries(all.map((setting) => [setting.key, setting.value ?? null])));
      else print(...(all.length > 0 ? settingsTable(all) : [`${oneLine(id)} has no settings.`]));
    } else {
      const { value, source } = await settings.get(key);
      if (source === 'unset') fail('missing', `"${key}" of ${id} is not set`, `Run: tenon config set ${id} ${key}`);
      if (json) printJson(value);
      else print(inert(valueText(value)));
    }
    announceHostProblems(host);
  });
  return EXIT.done;
}
