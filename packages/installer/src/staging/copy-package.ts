import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, realpath, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { TenonError } from '@tenon/core';
import { describeThrown, fail, isInside } from '@tenon/core/internal';
import type { Job } from '../job.js';
import { tally } from '../limits.js';

const LEFT_OUT = ['.git', 'node_modules'];

interface CopyOptions {
  label: string;
  job: Job;
  /** A folder that no link may lead out of. */
  boundary?: string;
}

/** Copies a package's own files, turning links into what they lead to, and returns a hash of the copy. */
export async function copyPackage(from: string, to: string, { label, job, boundary }: CopyOptions): Promise<string> {
  const hash = createHash('sha512');
  const count = tally(label);
  const home = await realpath(job.home);
  const limit = boundary && (await realpath(boundary));

  async function copy(path: string, above: readonly string[]): Promise<void> {
    job.signal?.throwIfAborted();
    // Editors leave links that lead nowhere, as locks.
    if (!existsSync(join(from, path))) return;
    const real = await realpath(join(from, path));
    if (limit && !isInside(limit, real)) {
      fail(
        'source_invalid',
        `In ${label}, ${path || 'the path'} leads outside the repository`,
        'Ask its author to commit the file itself.',
      );
    }
    const stats = await stat(real);
    if (stats.isFile()) {
      count(stats.size);
      const content = await readFile(real);
      const mode = stats.mode & 0o100 ? 0o755 : 0o644;
      hash.update(`${path}\0${mode}\0${content.length}\0`).update(content);
      await writeFile(join(to, path), content, { mode });
    } else if (stats.isDirectory() && real !== home && !above.includes(real)) {
      count(0);
      await mkdir(join(to, path));
      for (const name of (await readdir(real)).sort()) {
        if (!LEFT_OUT.includes(name)) await copy(path ? `${path}/${name}` : name, [...above, real]);
      }
    }
  }

  try {
    await copy('', []);
  } catch (error) {
    job.signal?.throwIfAborted();
    if (error instanceof TenonError) throw error;
    fail(
      'fetch_failed',
      `Cannot copy ${label}: ${describeThrown(error)}`,
      `Check its permissions, and the free space in ${job.home}.`,
    );
  }
  return `sha512-${hash.digest('base64')}`;
}
