// The index as a file: a database and its checksum. It is only ever replaced whole, so processes need no lock.
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import type { Logger } from '@tenon/sdk';
import writeFileAtomic from 'write-file-atomic';
import { isMissing } from '../notes/read.js';
import { INDEX_FILE } from './index-file.js';
import { NoteIndex } from './note-index.js';

const CHECKSUM_BYTES = 8;
const ABANDONED_AFTER_MS = 3_600_000;

const checksumOf = (bytes: Uint8Array) => crc32(bytes).toString(16).padStart(CHECKSUM_BYTES, '0');

/** Empty if there is no sound cache. */
export function loadIndex(cache: string, logger: Logger): NoteIndex {
  try {
    const bytes = readFileSync(join(cache, INDEX_FILE));
    const database = bytes.subarray(0, -CHECKSUM_BYTES);
    if (bytes.subarray(-CHECKSUM_BYTES).toString() !== checksumOf(database)) throw new Error('it is damaged');
    return new NoteIndex(database);
  } catch (error) {
    if (!isMissing(error)) logger.debug(`The cached index is not used: ${(error as Error).message}`);
    return new NoteIndex();
  }
}

export function storeIndex(index: NoteIndex, cache: string, logger: Logger): void {
  try {
    mkdirSync(cache, { recursive: true });
    removeAbandoned(cache);
    const database = index.export();
    const bytes = Buffer.concat([database, Buffer.from(checksumOf(database))]);
    writeFileAtomic.sync(join(cache, INDEX_FILE), bytes, { mode: 0o600, fsync: false });
  } catch (error) {
    logger.warn(`The index could not be cached in ${cache}, so the next start is slower: ${(error as Error).message}`);
  }
}

/** What a killed process was writing, and indexes of other versions. */
function removeAbandoned(cache: string): void {
  for (const name of readdirSync(cache)) {
    const path = join(cache, name);
    const changedAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (name !== INDEX_FILE && Date.now() - changedAt > ABANDONED_AFTER_MS) {
      rmSync(path, { recursive: true, force: true });
    }
  }
}
