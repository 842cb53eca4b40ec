import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { claimFile, explain, problemOf, statOf } from '@tenon/core/internal';
import type { Logger } from '@tenon/sdk';
import type { SessionInfo } from '../api.js';
import { readContents, readHeader } from './read-transcript.js';
import { type About, failBusy, failUnknown, type Transcript, type TranscriptStore } from './store.js';
import { TranscriptFile } from './transcript-file.js';

const FILE_NAME = /^([\w-]{1,64})\.jsonl$/;

/** A file for each session, in one folder. */
export class FileStore implements TranscriptStore {
  constructor(
    private readonly folder: string,
    private readonly logger: Logger,
  ) {}

  async open(about: About, mustExist: boolean): Promise<Transcript> {
    const { id } = about;
    const path = this.#pathOf(id);
    if (!FILE_NAME.test(`${id}.jsonl`) || (mustExist && !statOf(path))) failUnknown(id);
    const claim = (await claimFile(path)) ?? failBusy(id);
    try {
      return new TranscriptFile(path, about, claim, statOf(path)?.size ? readContents(path) : undefined);
    } catch (error) {
      await claim.release();
      throw error;
    }
  }

  /** Reads the first line of each file, as it is asked for. */
  *list(): Generator<SessionInfo> {
    const names = statOf(this.folder)?.isDirectory() ? readdirSync(this.folder) : [];
    const files = names
      .flatMap((name) => FILE_NAME.exec(name)?.[1] ?? [])
      .flatMap((id) => {
        const stat = statOf(this.#pathOf(id));
        return stat?.size ? { id, changedAt: stat.mtimeMs } : [];
      })
      .sort((a, b) => b.changedAt - a.changedAt || (a.id < b.id ? 1 : -1));
    for (const { id, changedAt } of files) {
      try {
        const header = readHeader(this.#pathOf(id));
        yield { id, ...header, project: header.project, updatedAt: new Date(changedAt).toISOString() };
      } catch (error) {
        this.logger.warn(`The session ${id} is left out. ${explain(problemOf(error))}`);
      }
    }
  }

  #pathOf(id: string): string {
    return join(this.folder, `${id}.jsonl`);
  }
}
