import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { failUnwritable, homeLayout, statOf } from '@tenon/core/internal';
import { ANSWER_WITHIN_MS } from '../limits.js';

// Twice an approval's life, for one from a replica whose clock is ahead.
const KEPT_MS = 2 * ANSWER_WITHIN_MS;

/** When this process took each approval, oldest first. */
const spent = new Map<string, number>();

/** False if the approval has been taken before: by this process or, given a home, by any that uses it. */
export function spend(nonce: string, home: string | undefined): boolean {
  if (home !== undefined) return spendIn(homeLayout.spentApprovals(home), nonce);
  for (const [old, at] of spent) {
    if (Date.now() - at < KEPT_MS) break;
    spent.delete(old);
  }
  if (spent.has(nonce)) return false;
  spent.set(nonce, Date.now());
  return true;
}

function spendIn(folder: string, nonce: string): boolean {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    for (const old of readdirSync(folder).map((name) => join(folder, name))) {
      if (Date.now() - (statOf(old)?.mtimeMs ?? Infinity) > KEPT_MS) rmSync(old, { force: true });
    }
    writeFileSync(join(folder, nonce), '', { flag: 'wx', mode: 0o600 });
    return true;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    return code === 'EEXIST' && syscall === 'open' ? false : failUnwritable(folder, error);
  }
}
