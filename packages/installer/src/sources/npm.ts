import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import npa from 'npm-package-arg';
import { unpack } from '../archives/unpack.js';
import { npm } from '../programs.js';
import { type SourceKind, withoutPasswords } from './source.js';

const TARBALL_URL = /^https?:\/\/.*\.(tgz|tar\.gz)(\?.*)?$/i;

export const npmSource: SourceKind = {
  recognise(text) {
    if (TARBALL_URL.test(text)) return text;
    // `npm:` tells a package from a folder of the same name.
    const spec = text.replace(/^npm:/, '');
    // `notes.zip` is a valid package name, but far more likely a mistyped file.
    return registryName(spec) && !/^-|\.zip$/i.test(text) ? spec : undefined;
  },

  async fetch(spec, job) {
    const label = withoutPasswords(spec);
    job.progress(`Fetching ${label} with npm`);
    const cwd = join(job.scratch, 'download');
    await mkdir(cwd);
    await writeFile(join(cwd, 'package.json'), '{}');
    // npm 12 fetches a URL only if told to. This is the one that the user named, and packing fetches nothing else.
    const allowed = TARBALL_URL.test(spec) ? ['--allow-remote=all'] : [];
    await npm(['pack', '--prefer-online', '--pack-destination=.', ...allowed, '--', spec], {
      cwd,
      signal: job.signal,
      scripts: false,
      scratch: job.scratch,
      failure: {
        code: 'fetch_failed',
        message: `npm cannot fetch ${label}`,
        hint: 'Check the name and the version, and the registry and login in your npm settings.',
      },
    });
    const tarball = (await readdir(cwd)).find((name) => name.endsWith('.tgz')) ?? 'package.tgz';
    return { ...(await unpack(join(cwd, tarball), label, job)), expectedName: registryName(spec) };
  },
};

function registryName(spec: string): string | undefined {
  try {
    const { type, name } = npa(spec);
    return (['range', 'version', 'tag'].includes(type) && name) || undefined;
  } catch {
    return undefined;
  }
}
