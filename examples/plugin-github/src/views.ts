import type { Context, StatData, TableData } from '@tenon/sdk';
import { settings } from './settings.js';
import { syncTarget } from './sync-record.js';

const NOT_SYNCED = 'The issues have not been synced yet.';

export async function openCount(ctx: Context): Promise<StatData> {
  const record = await syncTarget(ctx).read();
  if (!record) return { value: '–', note: NOT_SYNCED };
  const value = record.issues.filter(({ state }) => state === 'open').length;
  return { value, unit: 'open', note: `In ${settings.read(ctx).repository}, at the last sync.` };
}

export async function issueTable({ state, limit }: { state: string; limit: number }, ctx: Context): Promise<TableData> {
  const record = await syncTarget(ctx).read();
  const issues = (record?.issues ?? [])
    .filter((issue) => state === 'all' || issue.state === state)
    .sort((a, b) => b.updated.localeCompare(a.updated));
  const shown = issues.slice(0, limit);
  return {
    columns: [
      { key: 'number', label: 'Number' },
      { key: 'title', label: 'Title' },
      { key: 'state', label: 'State' },
      { key: 'updated', label: 'Changed', type: 'time' },
    ],
    rows: shown.map(({ number, title, url, state, updated }) => ({
      number,
      title: { text: title, href: url },
      state,
      updated,
    })),
    note: record ? `${shown.length} of ${issues.length}, at the last sync.` : NOT_SYNCED,
  };
}
