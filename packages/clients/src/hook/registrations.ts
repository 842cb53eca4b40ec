import { join } from 'node:path';
import { readText } from '@tenon/core/internal';
import { hookClient } from '../client-table.js';
import type { HookClient } from '../protocol.js';
import { type HookEvent, startFolderOf } from './event.js';

/** One hook file's entry for Tenon: the client whose file it is, and which of its two files. */
export interface Registration {
  client: string;
  scope: 'project' | 'global';
}

/** A guess, on which only the sharing of an answer hangs, and never whether the guards run. */
function holdsOurHook(file: string): boolean {
  try {
    const text = readText(file) ?? '';
    return /tenon/i.test(text) && text.includes('--scope');
  } catch {
    return false;
  }
}

export const isRegisteredIn = (folder: string, { hookFile }: HookClient): boolean =>
  holdsOurHook(join(folder, hookFile));

/** How many other registrations of Tenon's the client may run for this event. */
export function countOthers(own: Registration, event: HookEvent, project: string | undefined): number {
  const { client } = event;
  const lender = client.borrows && hookClient(client.borrows.from);
  const folders = [...new Set([project, startFolderOf(event)])];
  const isThere = (owner: HookClient, scope: Registration['scope']) =>
    !(owner.name === own.client && scope === own.scope) &&
    (scope === 'global'
      ? holdsOurHook(owner.globalHookFile(process.env))
      : folders.some((folder) => folder !== undefined && isRegisteredIn(folder, owner)));
  return (lender ? [client, lender] : [client])
    .flatMap((owner) => [isThere(owner, 'global'), isThere(owner, 'project')])
    .filter(Boolean).length;
}
