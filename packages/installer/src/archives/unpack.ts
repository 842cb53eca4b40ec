import { createHash } from 'node:crypto';
import { copyFile, mkdir, readdir, readFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { TenonError } from '@tenon/core';
import { describeThrown, fail } from '@tenon/core/internal';
import type { Job } from '../job.js';
import { checkArchiveSize } from '../limits.js';
import type { Fetched } from '../sources/source.js';
import { extractTar } from './tar.js';
import { extractZip } from './zip.js';

/** Expands a zip or a tarball, and finds the package inside any wrapping folders. */
export async function unpack(file: string, label: string, { scratch, signal }: Job): Promise<Fetched> {
  let dir = join(scratch, 'unpacked');
  let integrity: string;
  try {
    checkArchiveSize(label, (await stat(file)).size);
    // So that what is checked, hashed and expanded is the same, even if the file is being rewritten.
    const held = join(scratch, 'archive');
    await copyFile(file, held);
    integrity = `sha512-${createHash('sha512')
      .update(await readFile(held))
      .digest('base64')}`;
    await mkdir(dir);
    await (/\.zip$/i.test(file) ? extractZip : extractTar)(held, dir, label, signal);
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof TenonError) throw new TenonError(error.problem);
    const hint = 'Check that it is there and complete, and that the disk has room.';
    fail('archive_invalid', `Cannot unpack ${label}: ${describeThrown(error)}`, hint);
  }

  let fallbackName = basename(file).replace(/(\.tar)?\.\w+$/, '');
  for (;;) {
    const [only, ...others] = await readdir(dir, { withFileTypes: true });
    if (!only?.isDirectory() || others.length > 0) return { dir, fallbackName, pin: { integrity } };
    dir = join(dir, only.name);
    // npm names every tarball's folder `package`.
    if (only.name !== 'package') fallbackName = only.name;
  }
}
