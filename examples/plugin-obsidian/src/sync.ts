import { createHash } from 'node:crypto';
import { join } from 'node:path';
import type { ActiveBlocks, ToolContext } from '@tenon/sdk';
import { convert } from './convert.js';
import type { ImportOptions } from './index.js';
import { noteFinder } from './links.js';
import { type Failure, listVault, readSource } from './vault.js';

const MAX_NAMED = 50;

export interface SavedNote {
  id: string;
  /** Of what was saved. */
  hash: string;
}

/** Brings memory in line with the vault, and says what changed. `saved`, by path, is kept up to date at each step. */
export async function sync(
  { vault, name, prune, force }: ImportOptions & { name: string },
  saved: Map<string, SavedNote>,
  memory: ActiveBlocks['memory'],
  ctx: ToolContext,
) {
  const { paths, unread } = await listVault(vault, ctx.signal);
  const findNote = noteFinder(paths);
  const present = new Set(paths);
  const gone = [...saved].filter(
    ([path]) => !present.has(path) && !unread.some((folder) => path.startsWith(folder.path)),
  );
  const changes: Record<'added' | 'updated' | 'removed' | 'missing', string[]> = {
    added: [],
    updated: [],
    removed: [],
    missing: [],
  };
  const failed: Failure[] = [...unread];
  let unchanged = 0;
  let done = 0;

  async function step(path: string, work: () => Promise<unknown>) {
    ctx.signal.throwIfAborted();
    await work().catch((error) => {
      ctx.signal.throwIfAborted();
      failed.push({ path, reason: error.message });
    });
    ctx.progress(++done, gone.length + paths.length, path);
  }

  // These come first: where case is ignored, a note renamed from `a` to `A` keeps its place in memory.
  for (const [path, { id }] of gone) {
    await step(path, async () => {
      if (!prune) return changes.missing.push(path);
      await memory.forget(id);
      saved.delete(path);
      return changes.removed.push(path);
    });
  }
  for (const path of paths) {
    await step(path, async () => {
      const note = convert(path, await readSource(join(vault, path)), findNote);
      const hash = createHash('sha256').update(JSON.stringify(note)).digest('base64url');
      const before = saved.get(path);
      if (before?.hash === hash && !force) return unchanged++;
      const { id } = await memory.save({ ...note, id: before?.id ?? `obsidian/${name}/${path}` });
      saved.set(path, { id, hash });
      return changes[before ? 'updated' : 'added'].push(path);
    });
  }

  const lists = Object.entries({ ...changes, failed });
  return {
    counts: { ...Object.fromEntries(lists.map(([kind, list]) => [kind, list.length])), unchanged },
    ...Object.fromEntries(lists.flatMap(([kind, list]) => (list.length > 0 ? [[kind, list.slice(0, MAX_NAMED)]] : []))),
  };
}
