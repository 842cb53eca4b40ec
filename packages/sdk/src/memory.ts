import type { Block, BlockContext } from './block.js';

export interface Note {
  id: string;
  title?: string;
  text: string;
  tags?: string[];
  /** In ISO 8601. */
  updatedAt?: string;
}

export interface NoteQuery {
  /** Words to look for. With none, the newest notes come first. */
  query: string;
  limit: number;
}

/** With an `id`, it takes the place of the note that has it. */
export type NoteToSave = Omit<Note, 'id' | 'updatedAt'> & { id?: string };

export interface Memory extends Block {
  /** The best matches first. */
  recall(query: NoteQuery, ctx: BlockContext): Note[] | Promise<Note[]>;
  save(note: NoteToSave, ctx: BlockContext): Note | Promise<Note>;
  /** Says whether there was such a note. */
  forget(id: string, ctx: BlockContext): boolean | Promise<boolean>;
}

/**
 * Defines where notes are kept between sessions.
 *
 * @example
 * const wiki = defineMemory({
 *   name: 'wiki',
 *   description: "Keeps notes in the team's wiki.",
 *   recall: ({ query, limit }) => searchPages(query, limit),
 *   save: (note) => putPage(note),
 *   forget: (id) => deletePage(id),
 * });
 */
export function defineMemory(memory: Memory): Memory {
  return memory;
}
