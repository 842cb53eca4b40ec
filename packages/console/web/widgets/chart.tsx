import type { ChartData } from '@tenon/sdk';
import { nice, ticks } from 'd3-array';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { formatNumber, formatTime } from '../support/format.js';
import { Note, Nothing, Table } from './simple-widgets.js';
import { toneOf } from './tones.js';

const HEIGHT = 200;
const MARGIN = { top: 8, right: 8, bottom: 24, left: 40 };
const LABEL_WIDTH = 84;
const LABEL_CHARS = 12;
const WIDEST_BAR = 36;
const TICKS = 4;
const DAY_MS = 86_400_000;
const COMPACT = new Intl.NumberFormat(undefined, { notation: 'compact', maximumSignificantDigits: 3 });

function useWidth() {
  const ref = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0));
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return { ref, width };
}

/** The text of each label: in full, and as short as the axis needs. */
function labelsOf({ labels, labelType }: ChartData) {
  const cut = (text: string) => (text.length > LABEL_CHARS ? `${text.slice(0, LABEL_CHARS - 1)}…` : text);
  if (labelType !== 'time') return labels.map((label) => ({ full: label, short: cut(label) }));
  const day = { month: 'short', day: 'numeric' } as const;
  const clock = { hour: 'numeric', minute: '2-digit' } as const;
  const span = Math.abs(Date.parse(labels.at(-1) ?? '') - Date.parse(labels[0] ?? ''));
  return labels.map((label) => ({
    full: formatTime(label, { ...day, ...clock }),
    short: cut(formatTime(label, span < 2 * DAY_MS ? clock : day)),
  }));
}

/** Where each value starts and ends. Bars stack away from zero, in both directions. */
function spansOf({ kind, series, labels }: ChartData): [from: number, to: number][][] {
  const reached = { up: labels.map(() => 0), down: labels.map(() => 0) };
  return series.map(({ values }) =>
    values.map((value, index) => {
      const ends = value < 0 ? reached.down : reached.up;
      const from = kind === 'line' ? 0 : (ends[index] ?? 0);
      ends[index] = from + value;
      return [from, from + value];
    }),
  );
}

const paint = ({ tone }: ChartData['series'][number], index: number) =>
  tone && tone !== 'neutral' ? { 'data-tone': toneOf(tone) } : { 'data-series': index };

function Plot({ width, title, ...data }: ChartData & { width: number; title: string }) {
  const labels = labelsOf(data);
  const spans = spansOf(data);
  const ends = spans.flat().map(([, to]) => to);
  const whole = ends.every(Number.isInteger);
  const [least, most] = [Math.min(0, ...ends), Math.max(0, ...ends)];
  const [low, high] = nice(least, least === most ? 1 : most, TICKS);
  const band = (width - MARGIN.left - MARGIN.right) / labels.length;
  const bar = Math.min(WIDEST_BAR, band * 0.7);
  const x = (index: number) => MARGIN.left + band * (index + 0.5);
  const y = (value: number) => MARGIN.top + ((high - value) / (high - low)) * (HEIGHT - MARGIN.top - MARGIN.bottom);
  const every = Math.ceil(LABEL_WIDTH / band);

  return (
    <svg width={width} height={HEIGHT} role="img" aria-label={`${title}, as a chart. Its figures follow.`}>
      {ticks(low, high, TICKS)
        .filter((tick) => !whole || Number.isInteger(tick))
        .map((tick) => (
          <g class="tick">
            <line x1={MARGIN.left} x2={width} y1={y(tick)} y2={y(tick)} />
            <text x={MARGIN.left - 8} y={y(tick) + 4} text-anchor="end">
              {COMPACT.format(tick)}
            </text>
          </g>
        ))}
      {data.series.map((series, order) => (
        <g class="series" {...paint(series, order)}>
          {data.kind === 'line' && (
            <polyline points={series.values.map((value, index) => `${x(index)},${y(value)}`).join(' ')} />
          )}
          {spans[order]?.map(([from, to], index) =>
            data.kind === 'line' ? (
              <circle cx={x(index)} cy={y(to)} r={Math.min(3, band / 4)} />
            ) : (
              <rect
                x={x(index) - bar / 2}
                width={bar}
                y={y(Math.max(from, to))}
                height={Math.abs(y(from) - y(to))}
                rx={2}
              />
            ),
          )}
        </g>
      ))}
      {labels.map(({ full, short }, index) => (
        <g>
          {index % every === Math.floor(every / 2) % labels.length && (
            <text x={x(index)} y={HEIGHT - 6} text-anchor="middle">
              {short}
            </text>
          )}
          <rect class="band" x={x(index) - band / 2} width={band} y={0} height={HEIGHT - MARGIN.bottom}>
            <title>
              {[full, ...data.series.map(({ name, values }) => `${name}: ${formatNumber(values[index] ?? 0)}`)].join(
                '\n',
              )}
            </title>
          </rect>
        </g>
      ))}
    </svg>
  );
}

function Figures({ title, ...data }: ChartData & { title: string }) {
  const columns = data.series.map(({ name }, index) => ({ key: `${index}`, label: name, type: 'number' as const }));
  const rows = labelsOf(data).map(({ full }, at) => ({
    label: full,
    ...Object.fromEntries(data.series.map(({ values }, index) => [index, values[at]])),
  }));
  const first = { key: 'label', label: data.labelType === 'time' ? 'Time' : 'Label' };
  return <Table title={title} columns={[first, ...columns]} rows={rows} />;
}

export function Chart(props: ChartData & { title: string }) {
  const { ref, width } = useWidth();
  const [open, setOpen] = useState(false);
  const empty = props.labels.length === 0;
  return (
    <>
      <div class="chart" ref={ref}>
        {empty ? (
          <Nothing note={props.note} />
        ) : (
          width > MARGIN.left + MARGIN.right && <Plot {...props} width={width} />
        )}
      </div>
      {!empty && (
        <div class="row chart-foot">
          <ul class="row legend">
            {props.series.map((series, index) => (
              <li class="dot" {...paint(series, index)}>
                {series.name}
              </li>
            ))}
          </ul>
          <Note text={props.note} />
          <details onToggle={(event) => setOpen(event.currentTarget.open)}>
            <summary>Figures</summary>
            {open && <Figures {...props} />}
          </details>
        </div>
      )}
    </>
  );
}
