import { setTimeout as sleep } from 'node:timers/promises';
import type { CommandContext } from '@tenon/sdk';
import type { Query } from './command.js';
import { filterFor, startOf } from './filter.js';
import { asJson, asRow } from './format.js';
import { linesBetween } from './lines.js';
import { filesIn, newestFirst } from './log-files.js';
import { parseLine } from './parse.js';
import type { AuditRecord } from './record.js';

const POLL_MS = 100;

export async function show(query: Query, { paths, out, logger, signal }: CommandContext): Promise<void> {
  const dir = paths.data;
  const start = startOf(query.since);
  const matches = filterFor(query, start);
  let damaged = 0;

  function* select(lines: Iterable<string>): Generator<AuditRecord> {
    for (const line of lines) {
      const { record, isDamaged } = parseLine(line);
      if (isDamaged) damaged++;
      if (record && matches(record)) yield record;
    }
  }
  function print(records: AuditRecord[]): void {
    if (damaged > 0) logger.warn(`${damaged} line(s) in ${dir} are damaged, or of a newer format.`);
    damaged = 0;
    for (const record of records) out.print(out.isJson ? asJson(record) : asRow(record));
  }

  let files = filesIn(dir);
  const last = take(select(newestFirst(files, start)), query.limit).reverse();
  print(last);
  if (last.length === 0 && !query.follow && !out.isJson) out.print('No recorded call matches.');

  while (query.follow) {
    await sleep(POLL_MS, undefined, { signal });
    const known = files;
    files = filesIn(dir);
    // Every file, as a slow process may still add to one that others have left.
    for (const { path, end } of files) {
      const seen = known.find((file) => file.path === path)?.end ?? 0;
      if (end !== seen) print([...select(linesBetween(path, end < seen ? 0 : seen, end))]);
    }
  }
}

function take<T>(items: Iterable<T>, count: number): T[] {
  const taken: T[] = [];
  if (count > 0) for (const item of items) if (taken.push(item) === count) break;
  return taken;
}
