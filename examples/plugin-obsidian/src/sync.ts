import { join } from 'node:path';
import type { ActiveBlocks, ToolContext } from '@tenon/sdk';
import { convert } from './convert.js';
import { copyFinder, fingerprintOf, hashOf } from './copies.js';
import type { ImportOptions } from './index.js';
import { noteFinder } from './links.js';
import { type Failure, listVault, readSource } from './vault.js';

const MAX_NAMED = 50;

export interface SavedNote {
  id: string;
  /** Of what was saved. */
  hash: string;
  /** The fingerprint of what the memory made of it. */
  copy: string;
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
  const changes: Record<'added' | 'updated' | 'removed' | 'missing' | 'kept', string[]> = {
    added: [],
    updated: [],
    removed: [],
    missing: [],
    kept: [],
  };
  const failed: Failure[] = [...unread];
  let unchanged = 0;
  let done = 0;

  const findCopy = copyFinder(memory);
  /** Whether the note of this id was written or edited in memory, and so holds something that the vault lacks. */
  async function isEdited(id: string, ...known: (string | undefined)[]) {
    const found = force ? undefined : await findCopy(id);
    return found !== undefined && !known.includes(found);
  }

  async function step(path: string, work: () => Promise<unknown>) {
    ctx.signal.throwIfAborted();
    await work().catch((error) => {
      ctx.signal.throwIfAborted();
      failed.push({ path, reason: error.message });
    });
    ctx.progress(++done, gone.length + paths.length, path);
  }

  // These come first: where case is ignored, a note renamed from `a` to `A` keeps its place in memory.
  for (const [path, { id, copy }] of gone) {
    await step(path, async () => {
      if (!prune) return changes.missing.push(path);
      if (await isEdited(id, copy)) return changes.kept.push(path);
      await memory.forget(id);
      saved.delete(path);
      return changes.removed.push(path);
    });
  }
  for (const path of paths) {
    await step(path, async () => {
      const note = convert(path, await readSource(join(vault, path)), findNote);
      const hash = hashOf(note);
      const before = saved.get(path);
      if (before?.hash === hash && !force) return unchanged++;
      const id = before?.id ?? `obsidian/${name}/${path}`;
      if (await isEdited(before?.id ?? id.replace(/\.md$/i, ''), before?.copy, fingerprintOf(note)))
        return changes.kept.push(path);
      const copy = await memory.save({ ...note, id });
      saved.set(path, { id: copy.id, hash, copy: fingerprintOf(copy) });
      return changes[before ? 'updated' : 'added'].push(path);
    });
  }

  const lists = Object.entries({ ...changes, failed });
  const note = 'The kept notes were edited in memory, and differ from the vault. To lose those edits, set force.';
  return {
    counts: { ...Object.fromEntries(lists.map(([kind, list]) => [kind, list.length])), unchanged },
    ...Object.fromEntries(lists.flatMap(([kind, list]) => (list.length > 0 ? [[kind, list.slice(0, MAX_NAMED)]] : []))),
    ...(changes.kept.length > 0 && { note }),
  };
}
