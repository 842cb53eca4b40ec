import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { editFile, homeLayout } from '@tenon/core/internal';
import type { ListedTool } from '@tenon/sdk';

// Raise it when the estimate changes.
const FORMAT = 1;

/** Each tool's cost in tokens. Those of the last listing are kept, since counting is much of a run. */
export async function tokenCosts(tools: readonly ListedTool[], home: string): Promise<number[]> {
  const file = homeLayout.tokenCosts(home);
  const checksum = crc32(JSON.stringify(tools));
  try {
    const kept = JSON.parse(readFileSync(file, 'utf8'));
    if (kept.version === FORMAT && kept.checksum === checksum && kept.costs.length === tools.length) return kept.costs;
  } catch {
    // They can be counted again.
  }
  const costs = tools.map((await import('./token-cost.js')).tokenCost);
  // A home that cannot be written costs only speed.
  await editFile(file, () => JSON.stringify({ version: FORMAT, checksum, costs }), { canBeRebuilt: true }).catch(
    () => {},
  );
  return costs;
}
