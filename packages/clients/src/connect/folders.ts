import { join } from 'node:path';
import { statOf, upwardFrom } from '@tenon/core/internal';
import { type Env, userHome } from '../env.js';

/** Where desktop programs keep their settings. */
export function appData(env: Env): string {
  if (process.platform === 'darwin') return join(userHome(env), 'Library', 'Application Support');
  if (process.platform === 'win32') return env.APPDATA || join(userHome(env), 'AppData', 'Roaming');
  return env.XDG_CONFIG_HOME || join(userHome(env), '.config');
}

/** The top of the git checkout that `dir` is in. */
export const checkoutOf = (dir: string): string | undefined =>
  [...upwardFrom(dir)].find((folder) => statOf(join(folder, '.git')));
