import { writeFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';

const SHELL = '#!/bin/sh\n[ "$npm_lifecycle_event" = prepare ] && exit 0\nexec /bin/sh "$@"\n';

/**
 * The npm on the PATH may be older than Node's own. Before 11, it runs the `prepare` of any folder or checkout that it
 * packs, even with scripts off, through the first `sh` on the PATH.
 * Writes one that skips that script to `dir`, and returns the variables that select it.
 */
export async function withoutPrepare(dir: string): Promise<NodeJS.ProcessEnv> {
  if (process.platform === 'win32') return {};
  await writeFile(join(dir, 'sh'), SHELL, { mode: 0o755 });
  return { PATH: dir + delimiter + process.env.PATH, npm_config_script_shell: 'sh', npm_lifecycle_event: undefined };
}
