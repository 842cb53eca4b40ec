// Node has no `dup2`, so the standard descriptors are kept from plugins at the functions that lead to them.
import type { SpawnSyncOptions } from 'node:child_process';
import { adjustSpawns } from './child-processes.js';

const WRITERS = ['write', 'writev', 'writeFile', 'appendFile'].flatMap((name) => [name, `${name}Sync`]);

const STDERR = '/dev/stderr';
const isStdout = (path: unknown) => path === '/dev/stdout' || path === '/dev/fd/1' || path === '/proc/self/fd/1';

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
  const fs = process.getBuiltinModule('node:fs');
  for (const name of WRITERS)
    adjustArguments(fs, name, ([to, ...rest]) => [to === 1 || isStdout(to) ? 2 : to, ...rest]);
  // Opened for appending, since stderr may be a log file.
  for (const [module, name] of [
    [fs, 'open'],
    [fs, 'openSync'],
    [fs.promises, 'open'],
  ] as const) {
    adjustArguments(module, name, (args) =>
      isStdout(args[0]) && typeof args[1] !== 'function' ? [STDERR, 'a', ...args.slice(2)] : args,
    );
  }
  for (const name of ['writeFile', 'appendFile']) {
    adjustArguments(fs.promises, name, (args) => (isStdout(args[0]) ? [STDERR, args[1], { flag: 'a' }] : args));
  }
  adjustSpawns(withDivertedStdio);
}

function adjustArguments(module: object, name: string, adjust: (args: unknown[]) => unknown[]): void {
  // A proxy keeps the symbols by which `promisify` knows these functions.
  const apply = (call: () => unknown, self: unknown, args: unknown[]) => Reflect.apply(call, self, adjust(args));
  Reflect.set(module, name, new Proxy(Reflect.get(module, name), { apply }));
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
