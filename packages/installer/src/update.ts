import { fail } from '@tenon/core/internal';
import { readRecord } from './home/copies.js';
import { type UserPlugin, userPlugins } from './home/user-plugins.js';
import { finishInstall, withFetched } from './install.js';
import type { InstallerOptions } from './options.js';
import type { Installed } from './outcome.js';

/** Fetches a plugin again from where it was installed. Undefined if that has not changed. If it throws, nothing changed. */
export async function updatePlugin(id: string, options: InstallerOptions): Promise<Installed | undefined> {
  const current = userPlugins(options.home).find((plugin) => plugin.id === id);
  const origin = current?.copy ? readRecord(current.copy).origin : undefined;
  if (!current || !origin) return noSource(id, current);

  const allowScripts = options.allowScripts || origin.allowScripts;
  return withFetched({ kind: origin.kind, spec: origin.spec }, options, async (staging) => {
    const { pin } = staging.fetched;
    const isSame = 'commit' in pin ? pin.commit === origin.commit : pin.integrity === origin.integrity;
    if (isSame && allowScripts === origin.allowScripts) return undefined;
    return finishInstall(staging, { ...options, allowScripts }, current);
  });
}

function noSource(id: string, plugin: UserPlugin | undefined): never {
  const message = `${id} has no source to update from`;
  if (plugin?.how === 'dropped') {
    fail('no_source', `${message}: it was put in ${plugin.place} by hand`, 'Replace its files yourself.');
  }
  if (plugin?.how === 'linked' && plugin.dir) {
    fail('no_source', `${message}: it is a link to ${plugin.dir}`, 'Changes in that folder apply by themselves.');
  }
  return fail('no_source', `${message}: its files or its record are gone`, 'Install or link it again.');
}
