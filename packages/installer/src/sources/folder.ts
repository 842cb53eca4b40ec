import { basename, join } from 'node:path';
import { fail } from '@tenon/core/internal';
import { unbuiltPluginAt } from '../plugin-folder.js';
import { copyPackage } from '../staging/copy-package.js';
import { isBareRepository } from './git-address.js';
import { pathOf, type SourceKind, whatIsAt } from './source.js';

export const folderSource: SourceKind = {
  recognise(text, cwd) {
    const path = pathOf(text, cwd);
    // A file:// URL is how git names a repository on this machine.
    const isRepository = isBareRepository(path) || (text.startsWith('file://') && whatIsAt(join(path, '.git')));
    return whatIsAt(path) === 'folder' && !isRepository ? path : undefined;
  },

  async fetch(folder, job) {
    if (whatIsAt(folder) !== 'folder') {
      fail('fetch_failed', `${folder} is no longer there`, 'Install the plugin again, from where it is now.');
    }
    // Before copying, since a folder given by mistake may be huge.
    unbuiltPluginAt(folder);

    job.progress(`Copying ${folder}`);
    const dir = join(job.scratch, 'package');
    const integrity = await copyPackage(folder, dir, { label: folder, job });
    return { dir, fallbackName: basename(folder), base: folder, pin: { integrity } };
  },
};
