import { checkShape, closedObject } from '@tenon/core/internal';
import type { Context, Hono } from 'hono';
import type * as v from 'valibot';
import type { Routes } from '../api.js';
import type { LiveHost } from '../live-host.js';
import type { Runs } from '../runs.js';
import { Lines } from './lines.js';
import { refuse } from './refusal.js';

export const MEGABYTE = 2 ** 20;
const MAX_JSON_BYTES = 4 * MEGABYTE;

export interface Services {
  live: LiveHost;
  runs: Runs;
}

type Input<Route> = Route extends { body: infer Body } ? Body : Route extends { query: infer Query } ? Query : object;
type Output<Route> = Route extends { stream: infer Line }
  ? Lines<Line>
  : Route extends { response: infer Response }
    ? Response
    : never;

/** Adds a route. Its input, as `entries` checks it, and its output have the types that `Routes` gives them. */
export type Api = <Name extends keyof Routes>(
  name: Name,
  entries: { [Key in keyof Input<Routes[Name]>]-?: v.GenericSchema<unknown, Input<Routes[Name]>[Key]> },
  handle: (input: Input<Routes[Name]>, c: Context) => Output<Routes[Name]> | Promise<Output<Routes[Name]>>,
) => void;

export function apiOn(app: Hono): Api {
  return (name, entries, handle) => {
    const [method, path] = name.split(' ') as [string, string];
    const shape = closedObject(entries as v.ObjectEntries);
    const takesQuery = method === 'GET' || name === 'POST /api/plugin/upload';
    app.on(method, path, async (c) => {
      const checked = checkShape(shape, takesQuery ? c.req.query() : await jsonBody(c), 'it');
      if (checked.mismatch) refuse(400, `In the request, ${checked.mismatch.message}`, 'Correct the request.');
      const output: unknown = await handle(checked.value as never, c);
      if (!(output instanceof Lines)) return c.json(output as object);
      return c.body(output.stream, 200, { 'Content-Type': 'application/x-ndjson' });
    });
  };
}

/** A request's body. Node holds it to the length that it declares, so one that is too long is refused unread. */
export async function bodyOf(c: Context, maxBytes: number): Promise<Buffer> {
  if (c.req.header('transfer-encoding')) refuse(411, 'The request does not give its length', 'Send Content-Length.');
  if (Number(c.req.header('content-length') ?? 0) > maxBytes) {
    refuse(413, `The request is over the limit of ${maxBytes / MEGABYTE} MB`, 'Send less.');
  }
  const bytes = await c.req.arrayBuffer().catch(() => refuse(400, 'The request was cut short', 'Send it again.'));
  return Buffer.from(bytes);
}

async function jsonBody(c: Context): Promise<unknown> {
  const text = (await bodyOf(c, MAX_JSON_BYTES)).toString();
  try {
    return JSON.parse(text || '{}');
  } catch {
    // The parser's message quotes the body, which may hold a credential.
    return refuse(400, 'The request is not JSON', 'Correct the request.');
  }
}
