// Node has no `dup2`, so the standard descriptors are kept from plugins at the functions that lead to them.
import type { SpawnSyncOptions } from 'node:child_process';
import { adjustSpawns } from './child-processes.js';

const WRITERS = ['write', 'writev', 'writeFile', 'appendFile'].flatMap((name) => [name, `${name}Sync`]);

let areDiverted = false;
let isStdinReserved = false;

/** Keeps the programs that plugins start from reading what a client sends. */
export function reserveStdin(): void {
  isStdinReserved = true;
}

/** Sends to stderr what is written to descriptor 1, by `fs` or by a program that would inherit it. */
export function divertDescriptors(): void {
  if (areDiverted) return;
  areDiverted = true;
  const fs = process.getBuiltinModule('node:fs') as unknown as Record<string, () => unknown>;
  for (const name of WRITERS) {
    // A proxy keeps the symbols by which `promisify` knows these functions.
    fs[name] = new Proxy(fs[name] as () => unknown, {
      apply: (write, self, [to, ...rest]) => Reflect.apply(write, self, [to === 1 ? 2 : to, ...rest]),
    });
  }
  adjustSpawns(withDivertedStdio);
}

function withDivertedStdio(options: SpawnSyncOptions): SpawnSyncOptions {
  const stdio = options.stdio === 'inherit' ? [0, 1, 2] : options.stdio;
  if (!Array.isArray(stdio)) return options;
  return {
    ...options,
    stdio: stdio.map((to, place) => {
      const fd = to === 'inherit' ? place : ((to as { fd?: number } | null)?.fd ?? to);
      return fd === 1 ? 2 : fd === 0 && isStdinReserved ? 'ignore' : to;
    }),
  };
}
