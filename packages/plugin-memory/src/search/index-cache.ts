// The index as a file: a database and its checksum. It is only ever replaced whole, so processes need no lock.
import {
  appendFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import type { Logger } from '@tenon/sdk';
import { isMissing } from '../notes/read.js';
import { INDEX_FILE } from './index-file.js';
import { NoteIndex, type PrivateFile } from './note-index.js';

const CHECKSUM_BYTES = 8;
const ABANDONED_AFTER_MS = 3_600_000;

const checksumOf = (bytes: Buffer) => crc32(bytes).toString(16).padStart(CHECKSUM_BYTES, '0');

/** Empty if there is no sound cache. */
export function loadIndex(cache: string, logger: Logger): NoteIndex {
  let copy: PrivateFile | undefined;
  try {
    const bytes = readFileSync(join(cache, INDEX_FILE));
    const database = bytes.subarray(0, -CHECKSUM_BYTES);
    if (bytes.subarray(-CHECKSUM_BYTES).toString() !== checksumOf(database)) throw new Error('it is damaged');
    copy = privateFile(cache, database);
    return new NoteIndex(copy);
  } catch (error) {
    if (!isMissing(error)) logger.debug(`The cached index is not used: ${(error as Error).message}`);
    copy?.remove();
    return new NoteIndex();
  }
}

export function storeIndex(index: NoteIndex, cache: string, logger: Logger): void {
  let draft: PrivateFile | undefined;
  try {
    draft = privateFile(cache, '');
    index.exportTo(draft.file);
    appendFileSync(draft.file, checksumOf(readFileSync(draft.file)));
    renameSync(draft.file, join(cache, INDEX_FILE));
  } catch (error) {
    logger.warn(`The index could not be cached in ${cache}, so the next start is slower: ${(error as Error).message}`);
  }
  draft?.remove();
}

/** SQLite locks any file that it opens, and a lock that a killed process left on the shared one would stay. */
function privateFile(cache: string, content: Buffer | string): PrivateFile {
  mkdirSync(cache, { recursive: true });
  removeAbandoned(cache);
  const folder = mkdtempSync(join(cache, 'work-'));
  const file = join(folder, INDEX_FILE);
  try {
    writeFileSync(file, content, { mode: 0o600 });
  } catch (error) {
    remove(folder);
    throw error;
  }
  return { file, remove: () => remove(folder) };
}

/** A process that still has its copy open goes on using it. */
function removeAbandoned(cache: string): void {
  for (const name of readdirSync(cache)) {
    const path = join(cache, name);
    const changedAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (name !== INDEX_FILE && Date.now() - changedAt > ABANDONED_AFTER_MS) remove(path);
  }
}

function remove(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true });
  } catch {
    // Windows keeps what is open. A later process removes it.
  }
}
