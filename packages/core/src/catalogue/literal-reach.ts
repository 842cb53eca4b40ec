import { type Outline, TEXT_HOOKS, TOOL_HOOKS } from '../definition/outline.js';
import { readText } from '../storage/read-text.js';

const COMMENTED_OUT = /^[ \t]*\/\/.*/gm;

/**
 * Whether a guard works out its `tools` globs when it is imported, rather than spelling them out in these files.
 * Such globs can come from anywhere, so the cache cannot say which calls the guard does not want to see.
 */
export function computesItsReach({ hooks }: Outline, files: readonly string[]): boolean {
  const lists = TOOL_HOOKS.map((name) => hooks[name]).filter((reach) => typeof reach === 'object');
  if (lists.length === 0) return false;
  const source = files
    .map((file) =>
      readText(file)
        ?.replace(/[\s'"`]/g, '')
        .replaceAll(',]', ']'),
    )
    .join();
  const isSpeltOut = (globs: readonly string[]) => [',', '}'].some((end) => source.includes(`tools:[${globs}]${end}`));
  return !lists.every(isSpeltOut);
}

/**
 * Whether these files spell out a guard's hook that the plugin did not have this time. Whatever decides that may be
 * something that the cache cannot see, and a guard is never skipped on a guess.
 */
export function withholdsAHook({ hooks }: Outline, files: readonly string[]): boolean {
  const absent = [...TOOL_HOOKS, ...Object.values(TEXT_HOOKS)].filter((name) => !hooks[name]);
  const source = files.map(readText).join('\n').replace(COMMENTED_OUT, '');
  // `socket.onMessage(…)` defines nothing.
  const isDefined = (name: string) => new RegExp(`\\b(?!(?<=\\.)${name}\\()${name}['"]?\\s*[:(,}=]`).test(source);
  return /\bhooks\b/.test(source) && absent.some(isDefined);
}
