import { findPlugins } from '@tenon/core';
import { ownPluginId, uninstallable, uninstallPlugin } from '@tenon/installer';
import type { Invocation } from '../invocation.js';
import { logger } from '../print/logger.js';
import { print, printJson } from '../print/output.js';
import { MARKS, oneLine, style } from '../print/style.js';
import { EXIT } from '../process/exit.js';

export async function run(invocation: Invocation, name: string): Promise<number> {
  const { home } = invocation;
  const purge = invocation.flags.purge === true;
  const options = invocation.hostOptions({ mayAsk: false });
  const id = await ownPluginId(options, name, uninstallable(home, { purge }), 'uninstall');
  const { kept } = await uninstallPlugin(id, { ...options, home, purge });
  const namesake = purge && (await findPlugins(options)).find((other) => other.id === id);
  if (namesake) {
    const shared = `The ${namesake.source} plugin ${id} has the same name, so its settings, data and switch went too.`;
    logger.warn(oneLine(namesake.enabled ? `${shared} To turn it off, run: tenon plugin disable ${id}` : shared));
  }

  if (invocation.flags.json) printJson({ id, purged: purge, kept });
  else {
    print(
      `${MARKS.good} Uninstalled ${style.bold(oneLine(id))}${purge ? ', with its settings and data' : ''}.`,
      ...kept.map((dir) => `  Its files are kept in ${oneLine(dir)}`),
      ...(purge
        ? []
        : [`  Its settings and data stay. To delete them, run: tenon plugin uninstall ${oneLine(id)} --purge`]),
    );
  }
  return EXIT.done;
}
