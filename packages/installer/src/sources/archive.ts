import { unpack } from '../archives/unpack.js';
import { pathOf, type SourceKind, whatIsAt } from './source.js';

export const ARCHIVE_NAME = /\.(zip|tgz|tar|tar\.gz)$/i;

export const archiveSource: SourceKind = {
  recognise(text, cwd) {
    const path = pathOf(text, cwd);
    return ARCHIVE_NAME.test(path) && whatIsAt(path) === 'file' ? path : undefined;
  },

  fetch(file, job) {
    job.progress(`Unpacking ${file}`);
    return unpack(file, file, job);
  },
};
