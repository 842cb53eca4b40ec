/** Puts a file's contents on the disk itself. */
export const flushFile = (file: string): Promise<void> => flush(file, 'r+');

/** A new, replaced or removed name outlasts a power cut only once its folder is flushed. Windows cannot do that. */
export async function flushFolder(folder: string): Promise<void> {
  if (process.platform !== 'win32') await flush(folder, 'r');
}

async function flush(path: string, flags: string): Promise<void> {
  const handle = await process.getBuiltinModule('node:fs').promises.open(path, flags);
  await handle.sync().finally(() => handle.close());
}
