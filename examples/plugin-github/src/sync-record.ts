import { resolve } from 'node:path';
import type { Context } from '@tenon/sdk';
import { settings } from './settings.js';

export interface SyncedIssue {
  number: number;
  title: string;
  state: string;
  url: string;
  updated: string;
  /** Its file was edited, and so lacks GitHub's last change. */
  kept: boolean;
}

/** What the last complete sync found. */
export interface SyncRecord {
  /** The time of the repository's latest change then, by GitHub's clock. */
  since: string | undefined;
  issues: SyncedIssue[];
}

/** The folder of the repository's issues, and the record of their last sync. */
export function syncTarget(ctx: Context) {
  const { projectPath } = ctx;
  if (!projectPath) throw new Error('Issues are synced into a project. Run this in one, or pass --project DIR.');
  const { apiUrl, repository, folder: setting } = settings.read(ctx);
  const folder = resolve(projectPath, setting, repository.toLowerCase());
  const key = `${apiUrl} ${folder}`;
  return {
    projectPath,
    folder,
    read: () => ctx.store.get<SyncRecord>(key),
    save: (record: SyncRecord) => ctx.store.update(key, () => record),
  };
}
