import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expandTilde, fail } from '@tenon/core/internal';
import type { Job } from '../job.js';

/** A package's files, ready to be moved into place. */
export interface Fetched {
  /** A folder in the job's scratch space. */
  dir: string;
  /** The plugin's name, if no package.json gives one. */
  fallbackName: string;
  /** The name that it must have. */
  expectedName?: string;
  /** The folder that its `file:` dependencies are relative to, if they may be outside `dir`. */
  base?: string;
  /** Exactly what was fetched. */
  pin: { commit: string } | { integrity: string };
}

export interface SourceKind {
  /** If `text` is a source of this kind, a spelling of it that means the same from any folder. */
  recognise(text: string, cwd: string): string | undefined;
  fetch(spec: string, job: Job): Promise<Fetched>;
}

/** `text` as an absolute path. It may start with `~` or `file:`. */
export function pathOf(text: string, cwd: string): string {
  try {
    if (text.startsWith('file:///')) return fileURLToPath(text);
  } catch {
    fail('source_invalid', `"${text}" is not a valid file URL`, 'Give the path itself, or write each % in it as %25.');
  }
  return resolve(cwd, expandTilde(text.replace(/^file:/, '')));
}

export function whatIsAt(path: string): 'file' | 'folder' | undefined {
  try {
    const stats = statSync(path);
    return stats.isDirectory() ? 'folder' : stats.isFile() ? 'file' : undefined;
  } catch {
    return undefined;
  }
}

/** Hides the login of each address in `text` that has a password. In a web address, even a user name is often a token. */
export const withoutPasswords = (text: string): string =>
  text.replace(/(?<=https?:\/\/)[^\s/]+@|(?<=:\/\/)[^\s/@:]*:[^\s/]*@/gi, '***@');
