import { createContext, Script } from 'node:vm';
import picomatch from 'picomatch/posix.js';

const MATCH_WITHIN_MS = 1000;
const SHORT_PATH_CHARS = 1000;

let watched: { script: Script; context: { match?: () => boolean } } | undefined;

/**
 * Tests a path against a glob, with any of `endings` after it. A glob becomes a regular expression, which with several
 * stars can take hours over a name that nearly matches. So wherever that could happen, it runs against the clock.
 */
export function globMatcher(glob: string, endings = ['']): (path: string) => boolean {
  const matches = picomatch(
    endings.map((ending) => glob + ending),
    { dot: true, flags: 's' },
  );
  const isSimple = !/[(+]/.test(glob) && (glob.match(/\*+|\{/g)?.length ?? 0) <= 2;
  return (path) => (isSimple && path.length <= SHORT_PATH_CHARS ? matches(path) : inTime(glob, () => matches(path)));
}

// Only a script's time-out can interrupt a regular expression.
function inTime(glob: string, match: () => boolean): boolean {
  watched ??= { script: new Script('match()'), context: createContext() };
  watched.context.match = match;
  try {
    return watched.script.runInContext(watched.context, { timeout: MATCH_WITHIN_MS });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new Error(`The pattern "${glob}" takes over ${MATCH_WITHIN_MS} ms on a path here. Give it fewer wildcards.`);
  }
}
