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
import { NoteIndex } from './note-index.js';

/** The number changes with the schema, and with how notes are turned into words. */
const FILE = 'index-1.bin';
const CHECKSUM_BYTES = 8;
const ABANDONED_AFTER_MS = 3_600_000;

const checksumOf = (bytes: Buffer) => crc32(bytes).toString(16).padStart(CHECKSUM_BYTES, '0');

/** Empty if there is no sound cache. */
export function loadIndex(cache: string, logger: Logger): NoteIndex {
  const index = new NoteIndex();
  try {
    const bytes = readFileSync(join(cache, FILE));
    const database = bytes.subarray(0, -CHECKSUM_BYTES);
    if (bytes.subarray(-CHECKSUM_BYTES).toString() !== checksumOf(database)) throw new Error('it is damaged');
    withPrivateFile(cache, (file) => {
      writeFileSync(file, database);
      index.importFrom(file);
    });
    return index;
  } catch (error) {
    if (!isMissing(error)) logger.debug(`The cached index is not used: ${(error as Error).message}`);
    index.close();
    return new NoteIndex();
  }
}

export function storeIndex(index: NoteIndex, cache: string, logger: Logger): void {
  try {
    withPrivateFile(cache, (file) => {
      writeFileSync(file, '', { mode: 0o600 });
      index.exportTo(file);
      appendFileSync(file, checksumOf(readFileSync(file)));
      renameSync(file, join(cache, FILE));
    });
    removeAbandoned(cache);
  } catch (error) {
    logger.warn(`The index could not be cached in ${cache}, so the next start is slower: ${(error as Error).message}`);
  }
}

/** SQLite locks any file that it opens, and a lock that a killed process left on the shared one would stay. */
function withPrivateFile(cache: string, use: (file: string) => void): void {
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, 'work-'));
  try {
    use(join(folder, FILE));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function removeAbandoned(cache: string): void {
  for (const name of readdirSync(cache)) {
    const path = join(cache, name);
    const changedAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Date.now() - changedAt > ABANDONED_AFTER_MS) rmSync(path, { recursive: true, force: true });
  }
}
