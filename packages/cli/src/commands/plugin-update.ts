import { TenonError } from '@tenon/core';
import { explain, fail, isSwitchedOff } from '@tenon/core/internal';
import { ownPluginId, updatePlugin, userPlugins } from '@tenon/installer';
import { welcome } from '../installing/arrival.js';
import { installerOptions } from '../installing/options.js';
import { type Invocation, UsageError } from '../invocation.js';
import { logger } from '../print/logger.js';
import { print, printJson } from '../print/output.js';
import { MARKS, oneLine, style } from '../print/style.js';
import { EXIT } from '../process/exit.js';

export async function run(invocation: Invocation, name: string | undefined): Promise<number> {
  if (name === undefined && invocation.flags.allowScripts) {
    throw new UsageError('--allow-scripts is given to one plugin at a time. Name the plugin.');
  }
  const own = [...new Set(userPlugins(invocation.home).map(({ id }) => id))];
  const ids =
    name === undefined ? own : [await ownPluginId(invocation.hostOptions({ mayAsk: false }), name, own, 'update')];
  const options = installerOptions(invocation);
  const say = (line: string) => !invocation.flags.json && print(line);

  async function update(id: string) {
    try {
      // An update runs the new version's code.
      if (name === undefined && isSwitchedOff(invocation.home, id)) {
        fail('disabled', `${id} is disabled, so it was skipped`, `To update it, run: tenon plugin update ${id}`);
      }
      const installed = await updatePlugin(id, options);
      if (installed) return { outcome: 'updated', ...(await welcome(invocation, 'Updated', installed)) };
      say(`${MARKS.good} ${style.bold(oneLine(id))} is up to date.`);
      return { outcome: 'current', id };
    } catch (error) {
      if (!(error instanceof TenonError)) throw error;
      const isPassedOver = ['no_source', 'disabled'].includes(error.code) && name === undefined;
      if (isPassedOver) say(`${MARKS.off} ${oneLine(error.message)}.`);
      else logger.error(explain(error.problem));
      return { outcome: isPassedOver ? 'skipped' : 'failed', id, error: error.problem };
    }
  }

  const plugins = [];
  for (const id of ids) plugins.push(await update(id));
  if (ids.length === 0) say('No plugins are installed.');
  if (invocation.flags.json) printJson({ plugins });
  return plugins.some(({ outcome }) => outcome === 'failed') ? EXIT.failed : EXIT.done;
}
