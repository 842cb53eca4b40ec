import { filesIn, newestFirst } from './log-files.js';
import { parseLine } from './parse.js';
import { type AuditRecord, isWidgetLoad } from './record.js';

export const HOUR_MS = 3_600_000;
const HOURS = 24;
// Reading blocks the host, so a large log is read only this far back.
const MAX_CHARS = 8_000_000;
// Processes write in batches, so the log is in order only to within this.
const DISORDER_MS = 60_000;
const FAILURES: readonly AuditRecord['outcome'][] = [
  'error',
  'invalid_input',
  'unavailable',
  'unknown_tool',
  'timeout',
];

/** The last 24 hours by the clock, the present one included. */
export interface Summary {
  start: number;
  calls: number[];
  denied: number[];
  failed: number;
  /** Of the calls that ended well. */
  medianMs: number | undefined;
  /** Set if older calls of those hours were left unread. */
  isPartial: boolean;
}

export const isDenial = ({ outcome }: AuditRecord): boolean => outcome === 'denied' || outcome === 'withheld';
export const isFailure = ({ outcome }: AuditRecord): boolean => FAILURES.includes(outcome);

/**
 * Hands over records until `wantsMore` says no. Returns true if the limit on reading came first.
 * Widgets' loads are passed over: looking at the console is not activity.
 */
export function readBack(lines: Iterable<string>, wantsMore: (record: AuditRecord) => boolean): boolean {
  let chars = 0;
  for (const line of lines) {
    chars += line.length;
    if (chars > MAX_CHARS) return true;
    const { record } = parseLine(line);
    if (record && !isWidgetLoad(record.origin) && !wantsMore(record)) break;
  }
  return false;
}

// A page asks for several figures at once.
let last: { key: string; summary: Summary } | undefined;

export function summaryOf(dir: string): Summary {
  const start = (Math.floor(Date.now() / HOUR_MS) - HOURS + 1) * HOUR_MS;
  const files = filesIn(dir);
  const key = JSON.stringify([start, files]);
  if (last?.key !== key) last = { key, summary: summarise(newestFirst(files, start), start) };
  return last.summary;
}

function summarise(lines: Iterable<string>, start: number): Summary {
  const calls = new Array<number>(HOURS).fill(0);
  const denied = [...calls];
  const durations: number[] = [];
  let failed = 0;
  const isPartial = readBack(lines, (record) => {
    const since = Date.parse(record.time) - start;
    const hour = Math.floor(since / HOUR_MS);
    // A call that stopped for a question has a second record once it is answered.
    if (hour >= 0 && hour < HOURS && record.outcome !== 'input_required') {
      calls[hour] = (calls[hour] ?? 0) + 1;
      if (isDenial(record)) denied[hour] = (denied[hour] ?? 0) + 1;
      if (isFailure(record)) failed++;
      if (record.outcome === 'ok') durations.push(record.durationMs);
    }
    return !(since < -DISORDER_MS);
  });
  return {
    start,
    calls,
    denied,
    failed,
    medianMs: Float64Array.from(durations).sort()[durations.length >> 1],
    isPartial,
  };
}
