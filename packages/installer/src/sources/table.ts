import { fail } from '@tenon/core/internal';
import { archiveSource } from './archive.js';
import { downloadSource } from './download.js';
import { folderSource } from './folder.js';
import { gitSource } from './git.js';
import { npmSource } from './npm.js';
import { type SourceKind, withoutPasswords } from './source.js';
import { uploadSource } from './upload.js';

/** The first to recognise a source gets it. What is on disk comes first, so that no stranger's package stands in for it. */
export const SOURCE_KINDS = {
  archive: archiveSource,
  folder: folderSource,
  download: downloadSource,
  git: gitSource,
  npm: npmSource,
  upload: uploadSource,
} satisfies Record<string, SourceKind>;

export interface Source {
  kind: keyof typeof SOURCE_KINDS;
  spec: string;
}

export const KIND_NAMES = Object.keys(SOURCE_KINDS) as Source['kind'][];

export function parseSource(text: string, cwd: string): Source {
  for (const kind of text.trim() ? KIND_NAMES : []) {
    const spec = SOURCE_KINDS[kind].recognise(text, cwd);
    if (spec !== undefined) return { kind, spec };
  }
  return fail(
    'source_invalid',
    `"${withoutPasswords(text)}" is not a file or folder here, a git repository or an npm package`,
    'Give a folder, the path or URL of a .zip or .tgz, an npm name, owner/repo or a git URL.',
  );
}
