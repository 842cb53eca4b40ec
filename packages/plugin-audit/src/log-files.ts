import { statSync } from 'node:fs';
import { endOfLines, linesBackward } from './lines.js';
import { segmentPath, segmentsIn } from './segments.js';

export type LogFile = { path: string; end: number; changedAt: number };

export function filesIn(dir: string): LogFile[] {
  return segmentsIn(dir).flatMap((number) => {
    const path = segmentPath(dir, number);
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats ? { path, end: endOfLines(path, stats.size), changedAt: stats.mtimeMs } : [];
  });
}

/** The lines of the files that may hold a record from `start` or later. */
export function* newestFirst(files: LogFile[], start: number): Generator<string> {
  // Some file systems round a file's time down by as much as two seconds.
  for (const { path, end, changedAt } of files.toReversed()) {
    if (changedAt + 2000 >= start) yield* linesBackward(path, end);
  }
}
