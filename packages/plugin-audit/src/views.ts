import type { ChartData, StatData, TableData } from '@tenon/sdk';
import { filesIn, newestFirst } from './log-files.js';
import type { AuditRecord } from './record.js';
import { HOUR_MS, isDenial, isFailure, readBack, type Summary, summaryOf } from './summary.js';
import type { Metric } from './tools.js';

const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);
const rounded = (ms: number) => Math.round(ms * 10) / 10;

const spanOf = ({ isPartial, calls }: Summary) =>
  isPartial ? `The latest ${sum(calls).toLocaleString('en')} calls only: the log is large` : 'Last 24 hours';

export function stat(dir: string, metric: Metric): StatData {
  const summary = summaryOf(dir);
  const { calls, denied, failed, medianMs } = summary;
  const note = spanOf(summary);
  if (metric === 'calls') return { value: sum(calls), note };
  if (metric === 'denied') return { value: sum(denied), note, tone: sum(denied) > 0 ? 'bad' : 'neutral' };
  if (metric === 'failed') return { value: failed, note, tone: failed > 0 ? 'warning' : 'neutral' };
  return medianMs === undefined ? { value: '–', note } : { value: rounded(medianMs), unit: 'ms', note };
}

export function chart(dir: string): ChartData {
  const summary = summaryOf(dir);
  const { start, calls, denied } = summary;
  return {
    labels: calls.map((_, hour) => new Date(start + hour * HOUR_MS).toISOString()),
    labelType: 'time',
    series: [
      { name: 'Not denied', values: calls.map((count, hour) => count - (denied[hour] ?? 0)) },
      { name: 'Denied', values: denied, tone: 'bad' },
    ],
    note: spanOf(summary),
  };
}

export function recent(dir: string, limit: number): TableData {
  const rows: TableData['rows'] = [];
  readBack(newestFirst(filesIn(dir), 0), (record) => rows.push(rowFor(record)) < limit);
  return {
    columns: [
      { key: 'time', label: 'Time', type: 'time' },
      { key: 'tool', label: 'Tool', type: 'code' },
      { key: 'from', label: 'From' },
      { key: 'outcome', label: 'Outcome' },
      { key: 'decidedBy', label: 'Decided by' },
      { key: 'ms', label: 'Duration (ms)', type: 'number' },
    ],
    rows,
    note: rows.length === 0 ? 'No call has been recorded yet.' : undefined,
  };
}

function rowFor(record: AuditRecord): TableData['rows'][number] {
  const { time, tool, origin, outcome, decidedBy, durationMs } = record;
  const tone = isDenial(record) ? 'bad' : isFailure(record) ? 'warning' : outcome === 'ok' ? 'good' : 'neutral';
  return {
    time,
    tool,
    from: origin.client ? `${origin.client} (${origin.via})` : origin.via,
    outcome: { text: outcome.replaceAll('_', ' '), tone },
    decidedBy: decidedBy ?? null,
    ms: rounded(durationMs),
  };
}
