const DASH = '–';

const format = (value) => value.toLocaleString('en-US', { maximumFractionDigits: value < 20 ? 1 : 0 });
const row = (cells) => `| ${cells.join(' | ')} |`;

/** A Markdown table. `columns` maps a sample's keys to headings; each figure is also given relative to the first row. */
export function table(columns, results) {
  const [first] = results;
  const headings = Object.values(columns).flatMap((heading) => [heading, `÷ ${first.label}`]);
  const cells = (figures) =>
    Object.keys(columns).flatMap((key) => {
      if (!figures[key]) return [DASH, DASH];
      const { median, min, max } = figures[key];
      const ratio = first.figures[key] ? (median / first.figures[key].median).toFixed(2) : DASH;
      return [`${format(median)} (${format(min)}–${format(max)})`, ratio];
    });
  return [
    row(['server', ...headings]),
    row(['---', ...headings.map(() => '--:')]),
    ...results.map(({ label, figures }) => row([label, ...cells(figures)])),
  ].join('\n');
}

export function verdictTable(verdicts) {
  return [
    row(['work', 'against', 'times better', 'target', 'holds']),
    row(['---', '---', '--:', '--:', '---']),
    ...verdicts.map(({ work, against, reference, ratio, times, holds }) =>
      row([
        work,
        against === reference ? against : `${against}, ${reference}`,
        ratio.toFixed(2),
        ...(times === undefined ? [DASH, DASH] : [times.toFixed(2), holds ? 'yes' : 'no']),
      ]),
    ),
  ].join('\n');
}
