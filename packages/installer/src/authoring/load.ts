import { mkdir, symlink } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { createHost } from '@tenon/core';
import { homeLayout } from '@tenon/core/internal';
import type { ListedTool } from '@tenon/sdk';
import { error, type Finding, warning } from './finding.js';
import type { Authored } from './packed.js';
import type { Workshop } from './workshop.js';

export interface Loaded {
  findings: Finding[];
  /** Its tools that clients were offered, with any that `onInit` set. */
  listed: ListedTool[];
}

// An empty home lacks what users will have, so these are no fault of the plugin.
const UNMET = ['missing', 'inactive', 'not_ready', 'version_mismatch'];

/** Starts a copy of the plugin as the only one in an empty home. */
export async function load({ id, dir }: Authored, { newJob, logger }: Workshop): Promise<Loaded> {
  const { home, signal, progress } = await newJob();
  progress(`Loading ${id}`);
  await mkdir(homeLayout.plugins(home));
  // A plugin with no package.json is named after its folder.
  await symlink(dir, join(homeLayout.plugins(home), basename(id)), 'junction');

  // An author needs no licence to check a pro plugin.
  const entitlement = () => true;
  const host = await createHost({ home, logger, signal, entitlement, startup: 'on-use', announce: false });
  try {
    await host.start();
    signal?.throwIfAborted();
    const plugin = host.plugins().find(({ source }) => source === 'user');
    if (!plugin) throw new Error(`The copy of ${id} was not found`);

    const findings = plugin.problems.flatMap(({ code, message, hint }) => {
      const told = message.replaceAll(dir, '.');
      const awaitsUser = code === 'init_failed' ? message.includes('tenon config set') : UNMET.includes(code);
      if (!awaitsUser) return error(code, told, hint);
      if (plugin.state === 'active') return [];
      return warning('not_started', `${id} was not started, for want of a setting or a requirement. ${told}`, hint);
    });
    return { findings, listed: host.listTools().filter(({ name }) => plugin.tools.some((own) => own.name === name)) };
  } finally {
    await host.close();
  }
}
