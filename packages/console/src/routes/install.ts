import { fail } from '@tenon/core/internal';
import {
  type Installed,
  type InstallerOptions,
  installPlugin,
  installUpload,
  ownPluginId,
  settleIn,
  uninstallable,
  uninstallPlugin,
} from '@tenon/installer';
import * as v from 'valibot';
import type { InstallReport } from '../api.js';
import { type Api, bodyOf, type Services } from '../http/route.js';
import type { Run } from '../runs.js';
import { cardFor, MAX_UPLOAD_BYTES } from '../views/state.js';

export function installRoutes(api: Api, { live, runs }: Services): void {
  const flag = v.optional(v.boolean());

  api('POST /api/plugin/install', { source: v.string(), allowScripts: flag }, ({ source, allowScripts }, c) =>
    runs.start(c.req.raw.signal, (run) =>
      install(run, allowScripts, (options) => installPlugin(source.trim(), options)),
    ),
  );

  api('POST /api/plugin/upload', { name: v.string(), allowScripts: v.optional(v.literal('true')) }, async (file, c) => {
    const bytes = await bodyOf(c, MAX_UPLOAD_BYTES);
    return runs.start(c.req.raw.signal, (run) =>
      install(run, file.allowScripts === 'true', (options) => installUpload(file.name, bytes, options)),
    );
  });

  async function install(
    run: Run,
    allowScripts: boolean | undefined,
    put: (options: InstallerOptions) => Promise<Installed>,
  ): Promise<InstallReport> {
    const options = await live.sideOptions();
    const installed = await put({
      ...options,
      allowScripts,
      signal: run.signal,
      onProgress: (message) => run.progress({ message }),
      async onTakeover({ id, from = null, to, hasCredentials }) {
        const { action } = await run.ask({ kind: 'takeover', plugin: id, from, to, hasCredentials });
        if (action === 'accept') return;
        fail('install_refused', `${id} was kept, so nothing was changed`, 'To start afresh, uninstall it first.');
      },
    });
    const { listed } = await settleIn(installed, options);
    await live.reload();

    const { plugin: tried, replaced, leftOff, skippedScripts } = installed;
    // One that is off is not imported, so only its trial can say what it holds and lacks.
    const plugin = listed?.state === 'shadowed' ? listed : { ...tried, state: listed?.state ?? tried.state };
    return { plugin: cardFor(plugin), previousVersion: replaced?.version ?? null, leftOff, skippedScripts };
  }

  api('POST /api/plugin/uninstall', { plugin: v.string(), purge: flag }, async ({ plugin, purge }) => {
    const options = await live.sideOptions();
    const id = await ownPluginId(options, plugin, uninstallable(options.home, { purge }), 'uninstall');
    const { kept } = await uninstallPlugin(id, { ...options, purge });
    await live.reload();
    return { kept };
  });
}
