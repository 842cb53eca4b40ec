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

/** For samples taken at two sizes: `columns` maps a key to its heading, and a sample has `KEY` and `KEYAtTenTimes`. */
export function growthTable(columns, results) {
  const headings = Object.values(columns).flatMap((heading) => [`${heading} at N`, 'at 10 N', 'ratio']);
  const cells = (figures) =>
    Object.keys(columns).flatMap((key) => {
      const [small, large] = [figures[key]?.median, figures[`${key}AtTenTimes`]?.median];
      if (small === undefined) return [DASH, DASH, DASH];
      return [
        ...[small, large].map((value) => (value < 1 ? value.toPrecision(2) : format(value))),
        (large / small).toFixed(1),
      ];
    });
  return [
    row(['interface and work', 'N', ...headings]),
    row(['---', '--:', ...headings.map(() => '--:')]),
    ...results.map(({ label, figures }) => row([label, figures.n.median.toLocaleString('en-US'), ...cells(figures)])),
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
