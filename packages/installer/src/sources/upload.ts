import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fail } from '@tenon/core/internal';
import { unpack } from '../archives/unpack.js';
import type { Job } from '../job.js';
import { ARCHIVE_NAME } from './archive.js';
import type { Fetched, SourceKind } from './source.js';

/** An archive that was handed over as bytes. Only its name is remembered, so it cannot be fetched again. */
export const uploadSource: SourceKind = {
  recognise: () => undefined,
  fetch: (name) => fail('no_source', `${name} was uploaded, and Tenon keeps no copy of it`, 'Install the new file.'),
};

export async function unpackUpload(name: string, bytes: Uint8Array, job: Job): Promise<Fetched> {
  if (!ARCHIVE_NAME.test(name) || /[\\/\p{Cc}]/u.test(name) || Buffer.byteLength(name) > 255) {
    fail('source_invalid', `"${name}" is not the name of an archive`, 'Give a .zip or a .tgz.');
  }
  job.progress(`Unpacking ${name}`);
  const file = join(job.scratch, name);
  await writeFile(file, bytes);
  return unpack(file, name, job);
}
