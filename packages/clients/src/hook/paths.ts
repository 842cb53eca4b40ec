import { resolve } from 'node:path';
import { expandTilde } from '@tenon/core/internal';

/** Where a path that an agent wrote leads. */
export const absolute = (path: string, cwd: string): string => resolve(cwd, expandTilde(path));
