import { delimiter, resolve } from 'node:path';
import { fail } from '@tenon/core/internal';

const VARIABLE = 'TENON_MOUNTED_BY';

const homesAbove = () => process.env[VARIABLE]?.split(delimiter) ?? [];

/** Tells a server which Tenon homes it runs under, in case it is Tenon behind some script. */
export function nestingMark(home: string | undefined): Record<string, string> {
  const homes = [...homesAbove(), ...(home ? [home] : [])];
  return homes.length > 0 ? { [VARIABLE]: homes.join(delimiter) } : {};
}

/** Serving would mount the same servers again, and so this one, without end. */
export function refuseIfMountedInItself(home: string): void {
  if (!homesAbove().includes(resolve(home))) return;
  fail('server_invalid', 'Tenon cannot be mounted inside itself', 'Remove that server with: tenon mcp remove NAME');
}
