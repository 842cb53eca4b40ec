// Ranking costs by the match. Common words match most and tell least, so they are the first to be left out.
const MAX_TERMS = 24;
const MAX_CANDIDATES = 1000;
/** Or one for each note, if there are more notes. */
const MAX_SCORED_MATCHES = 5000;

interface Counts {
  notes: number;
  /** How many notes match an FTS5 query. */
  matching(query: string): number;
}

/** Two FTS5 queries: the notes that match `candidates` are ranked by `scored`. Both are '' if nothing matches. */
export function planSearch(terms: string[], limit: number, counts: Counts): { candidates: string; scored: string } {
  const rarestFirst = terms
    .map((term) => ({ term, matches: counts.matching(term) }))
    .filter(({ matches }) => matches > 0)
    .sort((a, b) => a.matches - b.matches)
    .slice(0, MAX_TERMS);
  const anyOfFirst = (length: number) =>
    rarestFirst
      .slice(0, length)
      .map(({ term }) => term)
      .join(' OR ');
  const howManyFit = (budget: number) => {
    let left = budget;
    return rarestFirst.filter(({ matches }) => {
      left -= matches;
      return left >= 0;
    }).length;
  };

  let choosing = Math.max(1, howManyFit(MAX_CANDIDATES));
  while (choosing < rarestFirst.length && counts.matching(anyOfFirst(choosing)) < limit) choosing++;
  const scoring = Math.max(choosing, howManyFit(Math.max(MAX_SCORED_MATCHES, counts.notes)));
  return { candidates: anyOfFirst(choosing), scored: anyOfFirst(scoring) };
}
