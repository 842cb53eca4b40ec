import { existsSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { readText } from '@tenon/core/internal';

const PROGRAM = /^(?:.*[\\/])?tenon(?:@[^\\/]*|\.(?:[cm]?js|cmd|exe|ps1|bat))?$/i;
const PACKAGE = /@tenon[\\/]cli(?![\w-])|(^|[\\/])tenon-cli-[\d.]+\.tgz$/;

/** Whether a command line starts Tenon: by name, path or link, through a package runner, or inside `sh -c`. */
export function runsTenon(command: string, args: readonly string[], cwd: string): boolean {
  const whole = [command, ...args];
  const words = whole.flatMap((arg) => arg.split(/[\s;&|'"=]+/));
  // A folder that is merely named tenon may be what another server works on.
  const serves = words.includes('serve');
  const isTenon = (word: string) => PACKAGE.test(word) || PROGRAM.test(word) || isInCli(resolve(cwd, word));
  return isTenon(command) || (serves && [...whole, ...words].some(isTenon));
}

function isInCli(path: string): boolean {
  if (!existsSync(path)) return false;
  const real = realpathSync(path);
  const manifest = resolve(dirname(real), '../package.json');
  return /\.js$/.test(real) && /"name":\s*"@tenon\/cli"/.test(readText(manifest) ?? '');
}
