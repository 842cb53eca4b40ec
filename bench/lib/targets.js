/**
 * How many times better Tenon did than each target's reference, and whether that is enough.
 *
 * A target has `work`, its name; the column where `more` or `less` is better; and `times`, the ratio to reach, without
 * which it is only reported. It compares the row `of` with the row `against`. By default those are `tenon` and the
 * peer that did best in that column, or in the column `fastestBy`. One whose rows did not run is left out.
 */
export function judge(targets, results) {
  return targets.flatMap(({ work, more, less, fastestBy, of = 'tenon', against, times }) => {
    const column = more ?? less;
    const score = (row, key) => (more ? row.figures[key].median : 1 / row.figures[key].median);
    const rows = results.filter(({ figures }) => column in figures);
    const ours = rows.find(({ label }) => label === of);
    const [reference] = rows
      .filter(({ label, peer }) => (against ? label === against : peer))
      .sort((a, b) => score(b, fastestBy ?? column) - score(a, fastestBy ?? column));
    if (!ours || !reference) return [];
    const ratio = score(ours, column) / score(reference, column);
    const holds = times === undefined ? undefined : ratio >= times;
    return { work, against: against ?? 'the fastest peer', reference: reference.label, ratio, times, holds };
  });
}
