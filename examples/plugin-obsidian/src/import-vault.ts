import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { ToolContext } from '@tenon/sdk';
import type { ImportOptions } from './index.js';
import { type SavedNote, sync } from './sync.js';
import { findVault } from './vault.js';

/** What earlier runs saved. */
interface Ledger {
  vault: string;
  notes: [path: string, SavedNote][];
}

export async function importVault(options: ImportOptions, ctx: ToolContext) {
  const memory = ctx.active('memory');
  if (!memory) throw new Error('No memory is ready. Run: tenon use memory NAME');
  const vault = findVault(options.vault, ctx.projectPath);
  const name = options.name ?? basename(vault).replace(/^\.+/, '');
  // If the memory is refused, say so once and not for each note.
  await memory.recall({ query: '', limit: 1 });

  let run: ReturnType<typeof sync> | undefined;
  // Inside the update, so that two runs on one vault never overlap.
  await ctx.store.update<Ledger>(`${memory.name}/${name.toLowerCase()}`, async (ledger) => {
    // If the other one is gone, this is the same vault after a move.
    if (ledger && ledger.vault !== vault && existsSync(ledger.vault)) {
      throw new Error(`The name "${name}" is taken by the vault ${ledger.vault}. Give this one another name.`);
    }
    const saved = new Map(ledger?.notes);
    run = sync({ ...options, vault, name }, saved, memory, ctx);
    // What a cancelled run did save is recorded too.
    await Promise.allSettled([run]);
    return { vault, notes: [...saved] };
  });
  return run;
}
