import { basename, join } from 'node:path';
import { fail } from '@tenon/core/internal';
import maxSatisfying from 'semver/ranges/max-satisfying.js';
import { git } from '../programs.js';
import { copyPackage } from '../staging/copy-package.js';
import { gitAddress, hostOf, splitFragment } from './git-address.js';
import { type SourceKind, whatIsAt, withoutPasswords } from './source.js';

type Git = (cwd: string, ...args: string[]) => Promise<string>;

// Cloned here and not by npm, which would install the devDependencies and run `prepare`.
export const gitSource: SourceKind = {
  recognise: gitAddress,

  async fetch(spec, job) {
    const label = withoutPasswords(spec);
    const [url, fragment] = splitFragment(spec);
    const { ref, range, path = '' } = parseFragment(fragment);
    const hint =
      'Check the address and the tag. Git may not prompt here, so a private repository needs a credential helper or an SSH agent.';
    const failure = { code: 'fetch_failed', message: `Cannot clone ${label}`, hint } as const;
    const run: Git = (cwd, ...args) => git(args, { cwd, signal: job.signal, failure });

    job.progress(`Cloning ${label}`);
    const wanted =
      range === undefined ? ref : newestTag(await run(job.scratch, 'ls-remote', '--tags', '--', url), range);
    const clone = await checkOut(run, url, wanted, job.scratch);
    const commit = await run(clone, 'rev-parse', 'HEAD');

    const base = join(clone, path);
    if (whatIsAt(base) !== 'folder') fail('source_invalid', `${label} has no folder ${path}`, 'Correct the path.');
    const dir = join(job.scratch, 'package');
    await copyPackage(base, dir, { label, job, boundary: clone });
    return { dir, base, fallbackName: basename(path || url.replace(/.*:/, ''), '.git'), pin: { commit } };
  },
};

/** npm's syntax: a ref or `semver:RANGE`, and `path:FOLDER`, joined by `::`. */
function parseFragment(fragment: string) {
  const parts = fragment.split('::');
  const named = (key: string) => parts.find((part) => part.startsWith(key))?.slice(key.length);
  return { ref: parts.find((part) => !/^(semver|path):/.test(part)), range: named('semver:'), path: named('path:') };
}

function newestTag(listing: string, range: string): string {
  const tags = listing.match(/(?<=\trefs\/tags\/)[^\s^]+/g) ?? [];
  return maxSatisfying(tags, range) ?? fail('fetch_failed', `No tag matches ${range}`, 'Give a range that one does.');
}

async function checkOut(run: Git, url: string, ref: string | undefined, scratch: string): Promise<string> {
  const clone = join(scratch, 'clone');
  const commit = ref?.match(/^[\da-f]{7,64}$/)?.[0];
  const branch = ref && !commit ? [`--branch=${ref}`] : [];
  // Not every server can make a shallow clone.
  const depth = hostOf(url) && !commit ? ['--depth=1'] : [];
  await run(scratch, '-c', 'advice.detachedHead=false', 'clone', '--quiet', ...depth, ...branch, '--', url, clone);
  if (commit) await run(clone, 'checkout', '--quiet', commit, '--');
  if (whatIsAt(join(clone, '.gitmodules'))) await run(clone, 'submodule', '--quiet', 'update', '--init', '--recursive');
  return clone;
}
