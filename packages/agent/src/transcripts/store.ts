import { fail } from '@tenon/core/internal';
import type { Message } from '@tenon/sdk';
import type { SessionInfo } from '../api.js';

/** A compaction holds all that the model is sent from then on, so nothing before it need be read. */
export type Entry =
  { type: 'message'; caller?: string; message: Message } | { type: 'compaction'; messages: Message[] };

export type About = Pick<SessionInfo, 'id' | 'project' | 'channel' | 'conversation'>;
export type Header = Omit<SessionInfo, 'updatedAt'>;

export interface Transcript {
  /** Hands over what the model would have been sent when this was opened. */
  takeContext(): Message[];
  /** Stores the entry, or throws. Until the first, the session leaves nothing behind. */
  append(entry: Entry): void;
  /** Settles once every entry so far would outlast a power cut. */
  sync(): Promise<void>;
  /** Whether something else has changed it or taken it over, so that `append` would throw. */
  isStale(): boolean;
  close(): Promise<void>;
}

export interface TranscriptStore {
  /** Rejects while the session is open elsewhere. */
  open(about: About, mustExist: boolean): Promise<Transcript>;
  /** The latest first. */
  list(): Iterable<SessionInfo>;
}

const TITLE_LENGTH = 80;
const TITLE_SOURCE_CHARS = 10_000;

export function headerFor(about: About, first: Entry): Header {
  const text = first.type === 'message' && first.message.role === 'user' ? first.message.text : '';
  // A title is shown in lists at a terminal.
  const line = text
    .trimStart()
    .slice(0, TITLE_SOURCE_CHARS)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  const title = [...line.slice(0, TITLE_LENGTH * 2)].slice(0, TITLE_LENGTH).join('');
  return { ...about, startedAt: new Date().toISOString(), title };
}

export function failUnknown(id: string): never {
  return fail('unknown_session', `No session has the id "${id.slice(0, 100)}"`, 'Check the id, or start a new one.');
}

export function failBusy(id: string): never {
  return fail('session_busy', `The session ${id} is open elsewhere`, 'Close it there, or start a new one.');
}
