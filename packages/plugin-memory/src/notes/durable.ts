// A new or removed name survives a power cut only once its folder is flushed.
import { mkdir, open } from 'node:fs/promises';
import { dirname } from 'node:path';

export async function flushFolder(folder: string): Promise<void> {
  // Windows cannot flush a folder.
  if (process.platform === 'win32') return;
  const handle = await open(folder, 'r');
  await handle.sync().finally(() => handle.close());
}

export async function makeFolder(folder: string): Promise<void> {
  const firstMade = await mkdir(folder, { recursive: true, mode: 0o700 });
  if (firstMade === undefined) return;
  for (let made = folder; made.length >= firstMade.length; made = dirname(made)) await flushFolder(dirname(made));
}
