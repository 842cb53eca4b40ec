import { isUtf8 } from 'node:buffer';
import { existsSync, realpathSync } from 'node:fs';
import { lstat, readdir, readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

const MAX_FILE_BYTES = 1_000_000;

export interface Failure {
  path: string;
  reason: string;
}

export function findVault(path: string, projectPath = '.'): string {
  const folder = resolve(projectPath, path.replace(/^~(?=$|[\\/])/, homedir));
  if (existsSync(join(folder, '.obsidian'))) return realpathSync(folder);
  throw new Error(`${folder} has no .obsidian folder. Give the top folder of a vault that Obsidian has opened.`);
}

/** The notes' paths, with `/` between the parts, and the folders that could not be read. */
export async function listVault(vault: string, signal: AbortSignal) {
  const paths: string[] = [];
  const unread: Failure[] = [];
  const prefixes = [''];
  for (const prefix of prefixes) {
    signal.throwIfAborted();
    try {
      for (const entry of await readdir(join(vault, prefix), { withFileTypes: true })) {
        if (entry.name.startsWith('.')) continue;
        if (entry.isDirectory()) prefixes.push(`${prefix}${entry.name}/`);
        else if (/\.md$/i.test(entry.name) || entry.isSymbolicLink()) paths.push(prefix + entry.name);
      }
    } catch (error) {
      unread.push({ path: prefix, reason: (error as Error).message });
    }
  }
  return { paths: paths.sort(), unread };
}

export async function readSource(file: string): Promise<string> {
  const stats = await lstat(file);
  if (!stats.isFile()) throw new Error('It is a link or a device, and is not followed.');
  if (stats.size > MAX_FILE_BYTES) throw new Error('It is over the limit of 1 MB. Split it.');
  const bytes = await readFile(file);
  if (!getBOMEncoding(bytes) && (!isUtf8(bytes) || bytes.includes(0)))
    throw new Error('It is not UTF-8 text. Save it as UTF-8.');
  return legacyHookDecode(bytes, 'utf-8').replace(/\r\n?/g, '\n');
}
