import { appendFileSync, renameSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Claim, fail, failUnwritable, flushFile, flushFolder, statOf } from '@tenon/core/internal';
import type { Message } from '@tenon/sdk';
import { type Contents, HEADER_FORMAT } from './read-transcript.js';
import { type About, type Entry, headerFor, type Transcript } from './store.js';

const lineOf = (value: object) => `${JSON.stringify(value)}\n`;

/** A transcript on disk, which this process alone may write. Whole lines are never changed. */
export class TranscriptFile implements Transcript {
  #hasUnsynced = false;
  #isNameSynced = false;

  constructor(
    private readonly path: string,
    private readonly about: About,
    private readonly claim: Claim,
    private readonly contents: Contents = { context: [], size: 0, wholeSize: 0, lacksNewline: false },
  ) {}

  takeContext(): Message[] {
    return this.contents.context.splice(0);
  }

  append(entry: Entry): void {
    const { path, contents } = this;
    if (this.isStale()) {
      fail('session_busy', `Something else has taken over or changed ${path}`, 'Close the session, and resume it.');
    }
    const line = lineOf({ at: new Date().toISOString(), ...entry });
    try {
      const written = contents.size === 0 ? this.#create(entry, line) : this.#extend(line);
      contents.wholeSize += Buffer.byteLength(written);
      contents.size = contents.wholeSize;
      contents.lacksNewline = false;
      this.#hasUnsynced = true;
    } catch (error) {
      // A full disk may have taken part of the line.
      contents.size = this.#sizeNow();
      failUnwritable(path, error);
    }
  }

  async sync(): Promise<void> {
    if (!this.#hasUnsynced) return;
    this.#hasUnsynced = false;
    const { path } = this;
    // The folder of sessions may be as new as the file.
    const folders = this.#isNameSynced ? [] : [dirname(path), dirname(dirname(path))];
    await Promise.all([flushFile(path), ...folders.map(flushFolder)]).catch((error) => failUnwritable(path, error));
    this.#isNameSynced = true;
  }

  // A process that was suspended for a while learns late that its lock was taken over, so the size is checked too.
  isStale(): boolean {
    return this.claim.isLost() || this.#sizeNow() !== this.contents.size;
  }

  close(): Promise<void> {
    return this.claim.release();
  }

  // Renamed into place, so that there is never half a header.
  #create(first: Entry, line: string): string {
    const text = lineOf({ type: 'session', version: HEADER_FORMAT.version, ...headerFor(this.about, first) }) + line;
    writeFileSync(`${this.path}.new`, text, { mode: 0o600 });
    renameSync(`${this.path}.new`, this.path);
    return text;
  }

  #extend(line: string): string {
    const { size, wholeSize, lacksNewline } = this.contents;
    if (size > wholeSize) truncateSync(this.path, wholeSize);
    const text = lacksNewline ? `\n${line}` : line;
    appendFileSync(this.path, text);
    return text;
  }

  #sizeNow(): number {
    return statOf(this.path)?.size ?? 0;
  }
}
