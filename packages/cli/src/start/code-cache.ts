import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Script } from 'node:vm';
import { crc32 } from 'node:zlib';
import { findHome } from '@tenon/core';
import { homeLayout, statOf } from '@tenon/core/internal';
import { BUILT_IN_NAMES } from '../built-in-names.js';
import { ENDING } from './ending.js';

// A server may be killed, and V8 drops the code of functions that have not run for a while.
const SAVE_AFTER_MS = 5000;
const KEEP_MS = 30 * 24 * 3600_000;

type Entry = { sourceSum: number; code: Buffer };

/**
 * What V8 compiled of each chunk in an earlier run. V8 would run damaged code, or that of another source of the same
 * length, so both are summed here. The file is a checksum, a line of JSON that lists the chunks, and their code.
 */
export class CodeCache {
  readonly #entries: Map<string, Entry>;
  readonly #scripts = new Map<string, { sourceSum: number; script: Script }>();
  readonly #catalogueWrittenAt: number | undefined;
  /** Set while there is something new to save. */
  #saving: NodeJS.Timeout | undefined;

  /** It is kept in the home, where whoever can write can already add a plugin. */
  static open(bundle: string, command = 'help'): CodeCache {
    const owner = crc32([bundle, process.execPath, process.version, process.arch].join('\0'));
    const name = `${BUILT_IN_NAMES.has(command) ? command : 'other'}-${owner.toString(36)}.1.bin`;
    const home = findHome(process.env);
    const cache = new CodeCache(join(homeLayout.code(home), name), owner, homeLayout.catalogues(home));
    for (const event of ['exit', ENDING]) process.on(event, () => cache.#save());
    return cache;
  }

  /** `owner` stands for this bundle on this Node. It seeds the checksum, so the file is of no use to any other. */
  private constructor(
    private readonly file: string,
    private readonly owner: number,
    private readonly catalogues: string,
  ) {
    this.#entries = this.#read();
    this.#catalogueWrittenAt = statOf(catalogues)?.mtimeMs;
  }

  compile(url: string, source: string): Script {
    const sourceSum = crc32(source);
    const entry = this.#entries.get(url);
    const cachedData = entry?.sourceSum === sourceSum ? entry.code : undefined;
    const script = new Script(source, { filename: url, cachedData });
    this.#scripts.set(url, { sourceSum, script });
    if (!cachedData || script.cachedDataRejected)
      this.#saving ??= setTimeout(() => this.#save(), SAVE_AFTER_MS).unref();
    return script;
  }

  #read(): Map<string, Entry> {
    const entries = new Map<string, Entry>();
    try {
      const bytes = readFileSync(this.file);
      if (bytes.readUInt32LE() !== crc32(bytes.subarray(4), this.owner)) return entries;
      let at = bytes.indexOf('\n', 4) + 1;
      for (const [url, sourceSum, size] of JSON.parse(bytes.toString('utf8', 4, at))) {
        entries.set(url, { sourceSum, code: bytes.subarray(at, at + size) });
        at += size;
      }
    } catch {
      // There is none yet.
    }
    return entries;
  }

  #save(): void {
    if (!this.#saving) return;
    clearTimeout(this.#saving);
    this.#saving = undefined;
    // A run that had to fill the catalogue has compiled twice the code that the runs after it need.
    if (statOf(this.catalogues)?.mtimeMs !== this.#catalogueWrittenAt) return;
    const folder = dirname(this.file);
    const draft = `${this.file}.${process.pid}`;
    try {
      // Not recursive: a run that has cached nothing else leaves no home behind.
      if (!existsSync(folder)) mkdirSync(folder, { mode: 0o700 });
      try {
        writeFileSync(draft, this.#serialise(), { mode: 0o600, flag: 'wx' });
        renameSync(draft, this.file);
      } finally {
        // On a full disk, each run would otherwise leave a part of one.
        rmSync(draft, { force: true });
      }
      // Those of a Node or a Tenon that is gone. One that is still in use is simply made again.
      for (const file of readdirSync(folder).map((name) => join(folder, name))) {
        if (statSync(file).mtimeMs < Date.now() - KEEP_MS) rmSync(file);
      }
    } catch {
      // A cache that cannot be written costs only speed.
    }
  }

  #serialise(): Buffer {
    for (const [url, { sourceSum, script }] of this.#scripts) {
      this.#entries.set(url, { sourceSum, code: script.createCachedData() });
    }
    const kept = [...this.#entries].filter(([url]) => existsSync(fileURLToPath(url)));
    const list = JSON.stringify(kept.map(([url, { sourceSum, code }]) => [url, sourceSum, code.length]));
    const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(`${list}\n`), ...kept.map(([, { code }]) => code)]);
    bytes.writeUInt32LE(crc32(bytes.subarray(4), this.owner));
    return bytes;
  }
}
