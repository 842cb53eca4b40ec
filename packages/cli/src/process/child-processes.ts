import type { SpawnSyncOptions } from 'node:child_process';
import { syncBuiltinESMExports } from 'node:module';

type Adjust = (options: SpawnSyncOptions) => SpawnSyncOptions;

/** Changes the options of every program that is started and waited for. */
export function adjustBlockingSpawns(adjust: Adjust): void {
  const children = process.getBuiltinModule('node:child_process');
  for (const name of ['spawnSync', 'execSync', 'execFileSync'] as const) {
    const original = children[name] as (...args: unknown[]) => unknown;
    const adjusted = (command: unknown, ...rest: unknown[]) => {
      const options = rest.find((item) => item && !Array.isArray(item)) ?? {};
      return original(command, ...rest.filter(Array.isArray), adjust(options));
    };
    Object.assign(children, { [name]: adjusted });
  }
  syncBuiltinESMExports();
}

/** Changes the options of every program that is started. */
export function adjustSpawns(adjust: Adjust): void {
  adjustBlockingSpawns(adjust);
  const { ChildProcess } = process.getBuiltinModule('node:child_process');
  const prototype = ChildProcess.prototype as unknown as { spawn(options: object): unknown };
  const { spawn } = prototype;
  prototype.spawn = function (options) {
    return spawn.call(this, adjust(options));
  };
}
