// Windows cannot flush a folder, and some network and virtual machines' file systems cannot flush at all.
const UNSUPPORTED = new Set(['EINVAL', 'ENOTSUP', 'ENOSYS', 'EPERM', 'EISDIR', 'EBADF']);

/** Puts a file's contents on the disk itself. */
export const flushFile = (file: string): Promise<void> => flush(file, 'r+');

/** A new, replaced or removed name outlasts a power cut only once its folder is flushed. */
export const flushFolder = (folder: string): Promise<void> => flush(folder, 'r');

async function flush(path: string, flags: string): Promise<void> {
  try {
    const handle = await process.getBuiltinModule('node:fs').promises.open(path, flags);
    await handle.sync().finally(() => handle.close());
  } catch (error) {
    if (!UNSUPPORTED.has(String((error as NodeJS.ErrnoException).code))) throw error;
  }
}
