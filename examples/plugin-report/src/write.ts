import { randomUUID } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve, sep } from 'node:path';

/** Returns the file's full path. */
export async function writeInProject(project: string | undefined, path: string, text: string, overwrite: boolean) {
  if (project === undefined) throw new Error('There is no project to write in. Leave out path, or pass --project DIR.');
  const file = resolve(project, path);
  let existing = dirname(file);
  while (!existsSync(existing) && existing !== dirname(existing)) existing = dirname(existing);
  // Real paths, since a link in the project may lead out of it.
  if (!join(realpathSync(existing), sep).startsWith(join(realpathSync(project), sep))) {
    throw new Error(`${path} is outside the project. Give a path inside ${project}.`);
  }

  await mkdir(dirname(file), { recursive: true });
  // A file is replaced by a rename, so that a failed write leaves it whole.
  const target = overwrite ? `${file}.${randomUUID()}` : file;
  try {
    await writeFile(target, text, { flag: 'wx' });
    if (overwrite) await rename(target, file);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') {
      throw new Error(`${path} exists. Choose another path, or set overwrite to replace it.`);
    }
    if (overwrite) await rm(target, { force: true });
    throw error;
  }
  return file;
}
