import { isUtf8 } from 'node:buffer';
import { lstatSync, readFileSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Note } from '@tenon/sdk';
import { idOf, pathOf } from './ids.js';
import { type Markdown, parseMarkdown } from './markdown.js';

const MAX_FILE_BYTES = 1_000_000;

export interface NoteFile {
  /** Undefined if the file is missing, is empty or cannot be used. */
  note?: Note;
  markdown?: Markdown;
  /** What a person should mend, and how. */
  problem?: string;
}

export function readNoteFile(folder: string, path: string, justSeen?: Stats): NoteFile {
  const file = join(folder, path);
  try {
    const stats = justSeen ?? lstatSync(file);
    const leftOut = (why: string) => ({ problem: `${file} ${why}` });
    if (stats.isSymbolicLink()) return leftOut('is a link, and links are not followed. Put the real one there.');
    if (!stats.isFile()) return leftOut('is not a file. Rename it.');
    if (stats.size > MAX_FILE_BYTES) return leftOut('is over the limit of 1 MB. Split it.');
    pathOf(idOf(path));

    const bytes = readFileSync(file);
    const source = legacyHookDecode(bytes, 'utf-8');
    const markdown = parseMarkdown(source);
    const read = { note: noteFrom(path, markdown, stats.mtime), markdown };
    if (!getBOMEncoding(bytes) && (!isUtf8(bytes) || bytes.includes(0))) {
      return { ...read, problem: `${file} is not in UTF-8, so some letters are misread. Save it as UTF-8.` };
    }
    if (!markdown.fault) return read;
    return { ...read, problem: `${file} has broken front matter, which is read as text: ${markdown.fault}. Mend it.` };
  } catch (error) {
    return isMissing(error) ? {} : { problem: `${file} cannot be read: ${(error as Error).message}` };
  }
}

export const isMissing = (error: unknown) =>
  ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '');

export function noteFrom(path: string, { fields, text }: Markdown, updatedAt: Date): Note | undefined {
  const title = typeof fields.title === 'string' ? fields.title.trim() : '';
  const listed = typeof fields.tags === 'string' ? fields.tags.split(',') : [fields.tags].flat();
  const tags = listed.flatMap((tag) => (typeof tag === 'string' && tag.trim()) || []);
  if (!title && !text) return undefined;
  return {
    id: idOf(path),
    ...(title && { title }),
    text,
    ...(tags.length > 0 && { tags }),
    updatedAt: updatedAt.toISOString(),
  };
}
