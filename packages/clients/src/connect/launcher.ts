import { readdirSync } from 'node:fs';
import { delimiter, join, relative } from 'node:path';
import { isInside, statOf, upwardFrom } from '@tenon/core/internal';
import which from 'which';
import type { Env } from '../env.js';
import { checkoutOf } from './folders.js';

export const LAUNCHER = `# Written by "tenon connect", and run in the project's folder. Commit it.
# Starts the Tenon that the project installed, or else the one on PATH.
dir=$PWD
while :; do
  if [ -x "$dir/node_modules/.bin/tenon" ]; then exec "$dir/node_modules/.bin/tenon" "$@"; fi
  if [ -e "$dir/.git" ] || [ -z "$dir" ]; then break; fi
  dir=\${dir%/*}
done
if command -v tenon >/dev/null; then exec tenon "$@"; fi
echo "This project uses Tenon, which is not installed. Ask the user to run npm install if the project depends on" \\
  "@tenon/cli, or else to install @tenon/cli globally so that tenon is on PATH." >&2
exit 2
`;

/**
 * The launcher, relative to the project. Commands look upward for it, so a project below the top of its checkout has
 * its place in the name: the hooks of a project around it then never stop at the wrong one.
 */
export function launcherOf(project: string): string {
  const folder = join(project, '.tenon');
  const names = statOf(folder)?.isDirectory() ? readdirSync(folder) : [];
  const place = relative(checkoutOf(project) ?? project, project);
  const spelt = place.replace(/[\\/]/g, '.').replace(/[^\w.-]/gu, (c) => `_${c.codePointAt(0)?.toString(16)}`);
  const name = names.find((one) => /^launch-tenon[\w.-]*\.sh$/.test(one)) ?? `launch-tenon${spelt && `-${spelt}`}.sh`;
  return `.tenon/${name}`;
}

/** Whether the launcher would find a Tenon. It is not run to find out, since the project may not be trusted. */
export function findsTenon(project: string, env: Env): boolean {
  const top = checkoutOf(project);
  const folders = [...upwardFrom(project)].filter((dir) => !top || isInside(top, dir));
  const path = [...folders.map((dir) => join(dir, 'node_modules', '.bin')), env.PATH ?? ''].join(delimiter);
  return which.sync('tenon', { path, nothrow: true }) !== null;
}
