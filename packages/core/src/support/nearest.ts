import { distance } from 'fastest-levenshtein';

/** The known name that `word` is most likely a slip for, if any is close. */
export function nearest(word: string, known: Iterable<string>): string | undefined {
  let best: string | undefined;
  let limit = Math.min(8, Math.max(2, Math.floor(word.length / 3))) + 1;
  const wanted = word.toLowerCase();
  for (const name of known) {
    if (Math.abs(name.length - word.length) >= limit) continue;
    const edits = distance(wanted, name.toLowerCase());
    if (edits < limit) [best, limit] = [name, edits];
  }
  return best;
}

/** ` Did you mean "x"?`, or nothing. */
export function didYouMean(word: string, known: Iterable<string>): string {
  const names = [...known];
  // A mounted server's tools have its name in front, and a plugin's do not.
  const name = nearest(word, names) ?? names.find((one) => one.endsWith(`_${word}`) || word.endsWith(`_${one}`));
  return name === undefined ? '' : ` Did you mean "${name}"?`;
}
