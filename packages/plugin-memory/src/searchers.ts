import type { Context } from '@tenon/sdk';
import type { Searcher } from './search/searcher.js';
import { notesFolder } from './settings.js';

// By cache folder: hosts in one process share this module, but not their homes.
const searchers = new Map<string, Searcher>();

export async function searcherFor(ctx: Context): Promise<Searcher> {
  const { Searcher } = await import('./search/searcher.js');
  const folder = notesFolder(ctx);
  const { cache } = ctx.paths;
  const current = searchers.get(cache);
  if (current?.folder === folder) return current;
  void current?.close();
  const searcher = new Searcher(folder, cache);
  searchers.set(cache, searcher);
  return searcher;
}

export async function closeSearcher(ctx: Context): Promise<void> {
  if (searchers.size === 0) return;
  const searcher = searchers.get(ctx.paths.cache);
  searchers.delete(ctx.paths.cache);
  await searcher?.close();
}
