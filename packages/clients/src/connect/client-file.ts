import { isUtf8 } from 'node:buffer';
import { accessSync, constants, lstatSync, mkdirSync, readdirSync, readFileSync, rmdirSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  describeThrown,
  fail,
  failUnwritable,
  isInside,
  readText,
  realPathOf,
  statOf,
  upwardFrom,
  withLock,
} from '@tenon/core/internal';

/** What a file's text should become. Null stands for no file. */
export type Edit = (text: string | null) => string | null;

/** A file's text, byte order mark included, so that writing it back gives the same bytes. */
export function readExactly(file: string): string | null {
  // This refuses what is too large, or no file at all.
  if (readText(file) === undefined) return null;
  const bytes = readFileSync(file);
  if (!isUtf8(bytes)) fail('file_invalid', `${file} is not in UTF-8, which its client expects`, 'Save it as UTF-8.');
  return bytes.toString();
}

export const withoutBom = (text: string | null): string => (text ?? '').replace(/^\uFEFF/, '');

export const nearestExisting = (path: string): string => [...upwardFrom(path)].find(statOf) ?? path;

export const isEmptyFolder = (path: string): boolean =>
  statOf(path)?.isDirectory() === true && readdirSync(path).length === 0;

/** Throws unless the file can be written. A project's links are its author's choice, so none may lead out of it. */
export function checkWritable(file: string, project: string | undefined): void {
  const real = realPathOf(nearestExisting(file)) ?? file;
  if (project && !isInside(project, real)) {
    fail('connect_refused', `${file} leads out of the project, to ${real}`, 'Replace the link with what it leads to.');
  }
  try {
    accessSync(real, constants.W_OK);
    const folder = nearestExisting(dirname(realPathOf(file) ?? file));
    if (!statOf(folder)?.isDirectory()) throw new Error(`${folder} is not a folder`);
    accessSync(folder, constants.W_OK);
  } catch (error) {
    fail('file_unwritable', `Cannot write ${file}: ${describeThrown(error)}`, 'Check that path and its permissions.');
  }
}

/** Edits the text that the file has now, which a running client may have changed since it was last read. */
export async function editClientFile(file: string, edit: Edit, isShared: boolean): Promise<void> {
  try {
    mkdirSync(dirname(file), { recursive: true, ...(!isShared && { mode: 0o700 }) });
  } catch (error) {
    failUnwritable(file, error);
  }
  await withLock(file, (replace) => replace(edit(readExactly(file)), statOf(file)?.mode ?? (isShared ? 0o644 : 0o600)));
}

/** Removes the empty folders above a file, up to the first that must stay. */
export function removeEmptyFolders(file: string, staying: readonly string[]): void {
  for (const folder of upwardFrom(dirname(file))) {
    if (staying.includes(folder) || !isEmptyFolder(folder) || lstatSync(folder).isSymbolicLink()) return;
    rmdirSync(folder);
  }
}
