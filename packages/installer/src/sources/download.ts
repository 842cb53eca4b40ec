import { writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { unescape as percentDecoded } from 'node:querystring';
import { TenonError } from '@tenon/core';
import { describeThrown, fail } from '@tenon/core/internal';
import { unpack } from '../archives/unpack.js';
import { type SourceKind, withoutPasswords } from './source.js';

/** A zip on the web. A tarball's URL is npm's to fetch. */
export const downloadSource: SourceKind = {
  recognise(text) {
    const url = URL.parse(text);
    return url && /^https?:$/.test(url.protocol) && /\.zip$/i.test(url.pathname) ? text : undefined;
  },

  async fetch(spec, job) {
    const label = withoutPasswords(spec);
    job.progress(`Downloading ${label}`);
    const url = new URL(spec);
    const file = join(job.scratch, basename(percentDecoded(url.pathname)));
    const { bytesAt } = await import('./web-file.js');
    try {
      await writeFile(file, bytesAt(url, label, job.signal));
    } catch (error) {
      job.signal?.throwIfAborted();
      if (error instanceof TenonError) throw error;
      const message = `Cannot download ${label}: ${describeThrown((error as Error).cause ?? error)}`;
      fail('fetch_failed', message, 'Check the address and the network, or download the file and install that.');
    }
    return unpack(file, label, job);
  },
};
