import { createHash } from 'node:crypto';
import type { ActiveBlocks, Note } from '@tenon/sdk';

export const hashOf = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('base64url');

/** Of all that a save replaces. */
export const fingerprintOf = ({ title = '', text, tags = [] }: Omit<Note, 'id'>): string =>
  hashOf([title, text.replaceAll('\r\n', '\n').trim(), tags]);

/** Finds the fingerprint of a note in memory. A memory cannot be asked for one id, so all are read, once, at first need. */
export function copyFinder(memory: ActiveBlocks['memory']): (id: string) => Promise<string | undefined> {
  const readAll = async () => {
    const notes = await memory.recall({ query: '', limit: Number.MAX_SAFE_INTEGER });
    return new Map(notes.map((note) => [note.id, fingerprintOf(note)]));
  };
  let all: ReturnType<typeof readAll> | undefined;
  return async (id) => {
    all ??= readAll();
    return (await all).get(id);
  };
}
