// node bench/chart.js RESULTS.json… > docs/performance.svg. Draws the ratios that `npm run bench -- --json` saved.
import { readFileSync } from 'node:fs';

const [WIDTH, LEFT, RIGHT, TOP, BAR, GAP, BOTTOM] = [860, 380, 810, 84, 12, 12, 16];

// It has its own background, so it stays readable on a page whose theme is not the system's.
const STYLE = `
  svg { --page: #fff; --ink: #1f2328; --soft: #59636e; --grid: #d8dee4; --run0: #0969da; --run1: #bc4c00 }
  @media (prefers-color-scheme: dark) {
    svg { --page: #0d1117; --ink: #f0f6fc; --soft: #9198a1; --grid: #30363d; --run0: #4493f8; --run1: #f0883e }
  }
  text { font: 12px system-ui, sans-serif; fill: var(--ink); dominant-baseline: central }
  .page { fill: var(--page) } .soft { fill: var(--soft) } .run0 { fill: var(--run0) } .run1 { fill: var(--run1) }
  .heading { font-size: 15px; font-weight: 600 } .middle { text-anchor: middle } .end { text-anchor: end }
  .ratio { font-size: 11px; paint-order: stroke; stroke: var(--page); stroke-width: 4 }
  .grid { stroke: var(--grid) } .even { stroke: var(--soft) } .target { stroke: var(--ink); stroke-width: 2 }
`;

const files = process.argv.slice(2);
const runs = files.map((file) => JSON.parse(readFileSync(file, 'utf8')));
const verdictsOf = (run) => run.scenarios.flatMap(({ verdicts }) => verdicts);
const keyOf = ({ work, against }) => `${work} ${against}`;
const all = runs.flatMap(verdictsOf);
if (all.length === 0 || runs.length > 2) {
  console.error('Give one or two files that `npm run bench -- --targets --json FILE` saved.');
  process.exit(2);
}

const rows = [...new Map(all.map((verdict) => [keyOf(verdict), verdict])).values()];
const rowHeight = runs.length * BAR + GAP;
const height = TOP + rows.length * rowHeight + BOTTOM;

// A log scale, on which twice as fast and half as fast are equally far from even.
const powers = all.flatMap(({ ratio, times = 1 }) => [ratio, times, 1].map(Math.log2));
const [low, high] = [Math.floor(Math.min(...powers) - 0.5), Math.ceil(Math.max(...powers))];
const x = (ratio) => Math.round(LEFT + ((Math.log2(ratio) - low) / (high - low)) * (RIGHT - LEFT));

const escaped = (words) => words.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const text = (kind, left, y, markup) => `<text class="${kind}" x="${left}" y="${y}">${markup}</text>`;
const line = (kind, at, from, to) => `<line class="${kind}" x1="${at}" x2="${at}" y1="${from}" y2="${to}"/>`;
const box = (kind, left, y, width, tall) =>
  `<rect class="${kind}" x="${left}" y="${y}" width="${width}" height="${tall}"/>`;

const grid = Array.from({ length: high - low + 1 }, (_, step) => 2 ** (low + step)).flatMap((ratio) => [
  line(ratio === 1 ? 'even' : 'grid', x(ratio), TOP - 8, height - BOTTOM),
  text('soft middle', x(ratio), TOP - 18, ratio < 1 ? `1/${1 / ratio}` : `${ratio}×`),
]);

const legend = [
  ...runs.flatMap(({ node }, index) => [
    box(`run${index}`, 16 + index * 120, 41, 10, 10),
    text('', 32 + index * 120, 46, `Node ${escaped(node)}`),
  ]),
  line('target', 20 + runs.length * 120, 39, 53),
  text('', 30 + runs.length * 120, 46, 'target'),
];

function drawRow(row, position) {
  const top = TOP + position * rowHeight;
  const bottom = top + runs.length * BAR;
  const ratios = runs.map((run) => verdictsOf(run).find((verdict) => keyOf(verdict) === keyOf(row))?.ratio);
  const each = (draw) => ratios.flatMap((ratio, index) => (ratio ? draw(ratio, top + index * BAR, index) : []));
  const name = `${escaped(row.work)} <tspan class="soft">vs ${escaped(row.against)}</tspan>`;
  return [
    text('', 16, (top + bottom) / 2, name),
    ...each((ratio, y, index) => box(`run${index}`, Math.min(x(1), x(ratio)), y, Math.abs(x(ratio) - x(1)), BAR - 1)),
    ...(row.times ? [line('target', x(row.times), top - 3, bottom + 2)] : []),
    ...each((ratio, y) =>
      text(ratio < 1 ? 'ratio end' : 'ratio', x(ratio) + (ratio < 1 ? -5 : 5), y + BAR / 2, `${ratio.toFixed(2)}×`),
    ),
  ];
}

const title = 'How many times better Tenon does than its peers';
console.log(
  [
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}">`,
    `<title>${title}</title>`,
    `<style>${STYLE}</style>`,
    box('page', 0, 0, WIDTH, height),
    text('heading', 16, 22, title),
    ...legend,
    ...grid,
    ...rows.flatMap(drawRow),
    '</svg>',
  ].join('\n'),
);
