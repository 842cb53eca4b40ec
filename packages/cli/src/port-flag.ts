import { UsageError } from './invocation.js';

export function portIn(flag: string): number {
  if (!/^\d+$/.test(flag) || Number(flag) > 65_535) throw new UsageError('--port takes a number from 0 to 65535.');
  return Number(flag);
}
