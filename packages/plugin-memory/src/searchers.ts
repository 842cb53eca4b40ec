import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Context, Note, NoteQuery } from '@tenon/sdk';
import { INDEX_FILE } from './search/index-file.js';
import type { Searcher } from './search/searcher.js';
import { notesFolder } from './settings.js';

// By cache folder: hosts in one process share this module, but not their homes.
const searchers = new Map<string, Searcher>();

export async function recall(query: NoteQuery, ctx: Context): Promise<Note[]> {
  const folder = notesFolder(ctx);
  // Every turn recalls, so one with no notes loads no search code.
  if (!statSync(folder, { throwIfNoEntry: false })) return [];
  return (await searcherFor(folder, ctx)).recall(query, ctx);
}

async function searcherFor(folder: string, ctx: Context): Promise<Searcher> {
  const { Searcher } = await import('./search/searcher.js');
  const { cache } = ctx.paths;
  const current = searchers.get(cache);
  if (current?.folder === folder) return current;
  void current?.close(ctx.logger);
  const searcher = new Searcher(folder, cache);
  searchers.set(cache, searcher);
  return searcher;
}

/** The cached index holds the words of every note, so it goes when one is forgotten. */
export async function dropIndex(ctx: Context): Promise<void> {
  await searchers.get(ctx.paths.cache)?.noteForgotten();
  rmSync(join(ctx.paths.cache, INDEX_FILE), { force: true });
}

export async function closeSearcher(ctx: Context): Promise<void> {
  if (searchers.size === 0) return;
  const searcher = searchers.get(ctx.paths.cache);
  searchers.delete(ctx.paths.cache);
  await searcher?.close(ctx.logger);
}
