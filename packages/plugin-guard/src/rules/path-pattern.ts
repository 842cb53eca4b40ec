import picomatch from 'picomatch/posix.js';
import type { FileEffect } from '../effect.js';
import { absolute, expandTilde, isWithin } from '../paths.js';
import type { Places } from '../places.js';
import { globMatcher } from './glob-matcher.js';

/**
 * A glob with no slash matches a name in any folder. Any other starts at the root, the home or the project.
 * Either matches what is inside a folder that it matches. With `orParent`, so does deleting a folder above it.
 */
export function pathPattern(
  pattern: string,
  orParent: boolean,
  project?: string,
): (file: FileEffect, places: Places) => boolean {
  const glob = pattern.replace(/(?<=.)\/$/, '');
  if (!glob.includes('/') && !/^(~|\.\.?)$/.test(glob)) {
    const isName = globMatcher(glob);
    return ({ path }) => path.split('/').some((name) => isName(name));
  }
  // The fixed part is compared as text, so the project's own path may hold any character.
  const { base, glob: rest } = picomatch.scan(glob, { unescape: true });
  const isBelow = rest === '' || rest === '**' ? () => true : globMatcher(rest, ['', '/**']);
  return ({ path, access, isTree }, places) =>
    places
      .spellings(
        absolute(
          project === undefined ? places.project : absolute(places.cwd, project),
          expandTilde(base, places.home),
        ),
      )
      .some((dir) => {
        if (orParent && access === 'delete' && isTree && isWithin(path, dir)) return true;
        return isWithin(dir, path) && isBelow(path.slice(dir.length).replace(/^\//, ''));
      });
}
