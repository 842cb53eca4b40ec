// Saving and forgetting touch one note and never read the index, so their cost does not grow with the notes.
import { lstatSync } from 'node:fs';
import { unlink, utimes, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Note, NoteToSave } from '@tenon/sdk';
import writeFileAtomic from 'write-file-atomic';
import { flushFolder, makeFolder } from './durable.js';
import { newId, pathOf } from './ids.js';
import { formatMarkdown, parseMarkdown } from './markdown.js';
import { isMissing, noteFrom, readNoteFile } from './read.js';

const LIMITS = { text: 100_000, title: 500, tags: 100, tag: 100 };

export async function saveNote(folder: string, { id, title, text, tags }: NoteToSave): Promise<Note> {
  refuseOver(LIMITS.text, text.length, 'characters of text. Split it into several notes');
  refuseOver(LIMITS.title, title?.length, 'characters in its title. Shorten it');
  refuseOver(LIMITS.tags, tags?.length, 'tags. Use fewer');
  for (const tag of tags ?? []) refuseOver(LIMITS.tag, tag.length, 'characters in a tag. Shorten it');
  // A file with one is taken for UTF-16 that lacks its mark.
  if (text.includes('\0')) throw new Error('The text has a NUL character. Remove it.');

  const path = pathOf(id ?? newId(title));
  refuseLinkedFolders(folder, path);
  const { markdown, problem } = readNoteFile(folder, path);
  // What a person wrote in its front matter could not be kept.
  if (problem) throw new Error(`The note was not replaced. ${problem}`);

  const file = join(folder, path);
  let source: string;
  try {
    source = formatMarkdown(text, { title, tags }, markdown?.frontMatter);
  } catch (error) {
    // Such as an alias of the tags that are being replaced.
    if (!markdown?.frontMatter) throw error;
    throw new Error(`The note was not replaced. Mend the front matter of ${file}: ${(error as Error).message}`);
  }
  const now = new Date();
  const note = noteFrom(path, parseMarkdown(source), now);
  if (!note) throw new Error('The note is empty. Give it some text.');

  try {
    await makeFolder(dirname(file));
    // The library's own write ignores a short count, and on a disk that fills would put half a note in place.
    await writeFileAtomic(file, '', { tmpfileCreated: (draft) => writeFile(draft, source) });
  } catch (error) {
    throw unwritable(file, error);
  }
  // The system's own stamp is coarser, and would give saves that follow closely the same time.
  await utimes(file, now, now).catch(() => {});
  await flushFolder(dirname(file));
  return note;
}

export async function forgetNote(folder: string, id: string): Promise<boolean> {
  const path = pathOf(id);
  const file = join(folder, path);
  try {
    refuseLinkedFolders(folder, path);
    await unlink(file);
  } catch (error) {
    if (isMissing(error)) return false;
    throw (error as NodeJS.ErrnoException).syscall ? unwritable(file, error) : error;
  }
  await flushFolder(dirname(file));
  return true;
}

const unwritable = (file: string, error: unknown) =>
  new Error(`Cannot write ${file}: ${(error as Error).message}. Check the free space and the permissions there.`);

function refuseOver(limit: number, count: number | undefined, what: string): void {
  if (count !== undefined && count > limit) throw new Error(`The note has over ${limit} ${what}.`);
}

function refuseLinkedFolders(folder: string, path: string): void {
  let parent = folder;
  for (const name of path.split('/').slice(0, -1)) {
    parent = join(parent, name);
    if (lstatSync(parent, { throwIfNoEntry: false })?.isSymbolicLink()) {
      throw new Error(`${parent} is a link, which may lead out of the notes' folder. Use another id.`);
    }
  }
}
