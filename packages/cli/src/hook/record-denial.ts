import { createHost, findHome, findPlugins } from '@tenon/core';
import type { CallReport } from '@tenon/sdk';
import { bundledPlugins } from '../bundled-plugins.js';
import { logger } from '../print/logger.js';
import { secrets } from '../secrets.js';

/** Tells the bundled observers of a denial that no host could. Any other plugin may be what went wrong, so none runs. */
export async function recordDenial(reports: CallReport[], projectPath: string | undefined): Promise<void> {
  const options = { home: findHome(process.env), projectPath, bundled: bundledPlugins(), trust: () => false };
  const installed = (await findPlugins(options)).filter(({ source }) => source === 'user');
  const plugins = Object.fromEntries(installed.map(({ id }) => [id, { enabled: false }]));
  const host = await createHost({
    ...options,
    config: { plugins },
    logger,
    secrets,
    announce: false,
    startup: 'on-use',
  });
  for (const report of reports) host.announce(report);
  await host.close();
}
