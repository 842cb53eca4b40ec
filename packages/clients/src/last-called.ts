import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { homeLayout } from '@tenon/core/internal';

/** When a client last sent a real event, if it ever has. */
export function lastCalled(home: string, client: string): Date | undefined {
  return statSync(join(homeLayout.hookCalls(home), client), { throwIfNoEntry: false })?.mtime;
}

export function noteCall(home: string, client: string): void {
  try {
    mkdirSync(homeLayout.hookCalls(home), { recursive: true, mode: 0o700 });
    writeFileSync(join(homeLayout.hookCalls(home), client), '', { mode: 0o600 });
  } catch {
    // The guards work as well from a home that cannot be written.
  }
}
