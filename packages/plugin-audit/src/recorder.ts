import type { CallReport, Context, Paths } from '@tenon/sdk';
import { append } from './append.js';
import { lineFor } from './record.js';
import { type AuditSettings, settings } from './settings.js';

const WRITE_INTERVAL_MS = 25;
const MAX_BATCH_CHARS = 256 * 1024;

interface Batch {
  ctx: Context;
  settings: AuditSettings;
  lines: string[];
  chars: number;
}

// Hosts in one process share this module, but not their folders.
const batches = new Map<Paths, Batch>();
let timer: NodeJS.Timeout | undefined;
let lastWriteAt = 0;
let clock = { ms: 0, text: '' };

/** A lone call is written at once. Calls that follow closely wait for the next write. */
export function record(report: CallReport, ctx: Context): void {
  const now = Date.now();
  if (now !== clock.ms) clock = { ms: now, text: new Date(now).toISOString() };
  const batch = batches.get(ctx.paths) ?? beginBatch(ctx, now);
  const line = lineFor(report, clock.text, ctx.projectPath, batch.settings);
  batch.lines.push(line);
  batch.chars += line.length;
  if (batch.chars >= Math.min(MAX_BATCH_CHARS, batch.settings.maxFileBytes)) flush();
}

function beginBatch(ctx: Context, now: number): Batch {
  const batch: Batch = { ctx, settings: settings.read(ctx), lines: [], chars: 0 };
  batches.set(ctx.paths, batch);
  if (now - lastWriteAt >= WRITE_INTERVAL_MS) queueMicrotask(flush);
  else timer ??= setTimeout(flush, WRITE_INTERVAL_MS);
  return batch;
}

export function flush(): void {
  clearTimeout(timer);
  timer = undefined;
  for (const { ctx, settings, lines } of batches.values()) {
    try {
      append(ctx.paths.data, Buffer.from(`${lines.join('\n')}\n`), settings);
    } catch (error) {
      const fix = "Free some disk space, or check the folder's permissions.";
      ctx.logger.error(`The audit log may lack the last ${lines.length} call(s): ${(error as Error).message}. ${fix}`);
    }
  }
  batches.clear();
  lastWriteAt = Date.now();
}
