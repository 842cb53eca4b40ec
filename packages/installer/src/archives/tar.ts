import { createReadStream, createWriteStream } from 'node:fs';
import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { type EntryData, extract, Parser } from 'tar';
import { type Entry, entryChecker, isWanted } from './entries.js';

const TYPES: Partial<Record<EntryData['type'], Entry['type']>> = {
  File: 'file',
  OldFile: 'file',
  ContiguousFile: 'file',
  Directory: 'folder',
  Link: 'link',
  SymbolicLink: 'link',
  SparseFile: 'sparse file',
};

/** The headers and padding that an archive may have beside its files' content: 4 KB for each entry, and 1 MB more. */
const overheadFor = (entries: number) => entries * 4096 + 2 ** 20;

const isGzip = (bytes: Buffer) => bytes[0] === 0x1f && bytes[1] === 0x8b;

// Decompressed here, so that every entry is checked before any is written, and all that expands is counted.
export async function extractTar(file: string, cwd: string, label: string, signal?: AbortSignal): Promise<void> {
  const plain = `${file}.tar`;
  const expand = isGzip(await buffer(createReadStream(file, { end: 1 }))) ? createGunzip() : new PassThrough();
  const check = (chunks: AsyncIterable<Buffer>) => checked(chunks, label);
  await pipeline(createReadStream(file), expand, check, createWriteStream(plain), { signal });
  await extract({ file: plain, cwd, strict: true, preserveOwner: false, noMtime: true, filter: isWanted });
}

/** Passes a tar stream on, and throws at the first header that must be refused, without expanding what follows it. */
async function* checked(chunks: AsyncIterable<Buffer>, label: string): AsyncGenerator<Buffer> {
  const check = entryChecker(label);
  // It takes plain tar alone, so `extract` is left with nothing to decompress.
  const parser = new Parser({ strict: true });
  const seen = { bytes: 0, content: 0, entries: 0, end: false };
  const parse = () => {
    for (let event = parser.next(); event; event = parser.next()) {
      if (event.type === 'end') seen.end = true;
      // What is ignored, such as a volume's label, is never written, and counts as overhead.
      if (event.type !== 'entry' || event.entry.ignore) continue;
      const { path, size, type } = event.entry;
      check({ path, size, type: TYPES[type] ?? 'device' });
      seen.content += size;
      seen.entries++;
    }
  };
  for await (const chunk of chunks) {
    if (seen.bytes === 0 && isGzip(chunk)) throw new Error('it is compressed twice');
    if (!seen.end) {
      parser.push(chunk);
      parse();
      yield chunk;
    }
    seen.bytes += chunk.length;
    if (seen.bytes - seen.content > overheadFor(seen.entries)) throw new Error('it holds data that belongs to no file');
  }
  parser.end();
  parse();
}
