import { posix } from 'node:path';

const keyOf = (path: string) => path.normalize().toLowerCase().replace(/\.md$/, '');

/** The note that a link in the note `from` means, as a path relative to that one. */
export type FindNote = (target: string, from: string) => string | undefined;

/** A link may give any ending of a path, in any case. A note beside the linking one wins, and then the shortest path. */
export function noteFinder(paths: string[]): FindNote {
  const byPath = new Map(paths.map((path) => [keyOf(path), path]));
  const byEnding = new Map<string, string>();
  for (const path of paths.toSorted((a, b) => b.length - a.length)) {
    const parts = keyOf(path).split('/');
    for (const at of parts.keys()) byEnding.set(parts.slice(at).join('/'), path);
  }
  return (target, from) => {
    const folder = posix.dirname(from);
    const found = byPath.get(keyOf(posix.join(folder, target))) ?? byEnding.get(keyOf(target));
    return found && posix.relative(`/${folder}`, `/${found}`);
  };
}

/** Turns what is between `[[` and `]]` into a Markdown link, or into its label if no note is meant. */
export function markdownLink(inside: string, from: string, findNote: FindNote): string {
  // In a table the bar is escaped.
  const [address = '', alias] = inside.split(/\\?\|/).map((part) => part.trim());
  const [target = '', ...places] = address.split('#');
  // For an image, what follows the bar is a size.
  const isSize = /\.\w+$/.test(target) && /^\d+(x\d+)?$/.test(alias ?? '');
  const label = (!isSize && alias) || [target, ...places].filter(Boolean).join(' > ');
  const path = target && findNote(target.trim(), from);
  return path ? `[${label}](${path.replace(/[\s%#?()<>:]/g, percentEncoded)})` : label;
}

const percentEncoded = (char: string) => Buffer.from(char).toString('hex').toUpperCase().replace(/../g, '%$&');
