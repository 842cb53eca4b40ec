// The AI SDK's own retries come back early when `Retry-After` is a minute or more, and miss errors inside a stream.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '@tenon/sdk';
import { explain, type Target } from './explain.js';
import { type Failure, isOutOfCredit } from './failure.js';
import { settings } from './settings.js';

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 60_000;
const PASSING_CODES = ['ECONNRESET', 'EPIPE', 'ETIMEDOUT', 'EAI_AGAIN', 'UND_ERR_SOCKET', 'UND_ERR_CONNECT_TIMEOUT'];

/** Waits until the request may be made again. Throws, with the cause and the fix, if it should not be. */
export async function waitToRetry(failure: Failure, retries: number, target: Target, ctx: Context): Promise<void> {
  if (!mayPass(failure)) throw new Error(explain(failure, target));
  const backoffMs = Math.min(FIRST_WAIT_MS * 2 ** retries, LONGEST_WAIT_MS) * (1 - Math.random() / 4);
  const waitMs = askedWaitMs(failure.headers) ?? backoffMs;
  const seconds = Math.ceil(waitMs / 1000);
  if (waitMs > LONGEST_WAIT_MS) throw new Error(`${explain(failure, target)} It asks for a wait of ${seconds} s.`);
  if (retries >= settings.read(ctx).maxRetries) throw new Error(explain(failure, target));
  ctx.logger.warn(`${target.endpoint.baseUrl} gave ${failure.status ?? failure.code}. Trying again in ${seconds} s.`);
  await sleep(waitMs, undefined, { signal: ctx.signal });
}

function mayPass(failure: Failure): boolean {
  const { status, code = '' } = failure;
  if (status === undefined) return PASSING_CODES.includes(code);
  return !isOutOfCredit(failure) && (status === 408 || status === 429 || (status >= 500 && status !== 501));
}

function askedWaitMs(headers: Record<string, string> = {}): number | undefined {
  const { 'retry-after-ms': ms, 'retry-after': after } = headers;
  const readings = [Number(ms || NaN), Number(after || NaN) * 1000, Date.parse(after ?? '') - Date.now()];
  const asked = readings.find(Number.isFinite);
  return asked !== undefined && asked >= 0 ? asked : undefined;
}
