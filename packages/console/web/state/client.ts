import type { Problem } from '@tenon/sdk';
import type { ApiError, Routes } from '../../src/api.js';
import { token } from './token.js';

type Having<Key extends string> = { [R in keyof Routes]: Key extends keyof Routes[R] ? R : never }[keyof Routes];
type Part<R extends keyof Routes, Key extends string> = Routes[R] extends Record<Key, infer Value> ? Value : never;

export type JsonRoute = Having<'response'>;
export type StreamRoute = Having<'stream'>;
export type Reply<R extends JsonRoute> = Part<R, 'response'>;
export type StreamItem<R extends StreamRoute> = Part<R, 'stream'>;
export type Sent<R extends keyof Routes> = Omit<Routes[R], 'response' | 'stream'> & {
  file?: Blob;
  signal?: AbortSignal;
};

export class Refused extends Error {
  constructor(
    readonly body: ApiError,
    readonly status = 0,
  ) {
    super(body.error.message);
  }
}

export const UNREACHABLE: Problem = {
  code: 'unreachable',
  message: 'The console did not answer.',
  hint: 'Check that `tenon console` is still running.',
};

export const problemOf = (thrown: unknown): Problem => (thrown instanceof Refused ? thrown.body.error : UNREACHABLE);

async function send(route: string, sent: { query?: object; body?: unknown; file?: Blob; signal?: AbortSignal }) {
  const [method, path] = route.split(' ');
  const query = new URLSearchParams(Object.entries(sent.query ?? {}).filter(([, value]) => value !== undefined));
  const response = await fetch(query.size ? `${path}?${query}` : `${path}`, {
    method,
    headers: {
      authorization: `Bearer ${token}`,
      ...(method === 'POST' && { 'content-type': sent.file ? 'application/octet-stream' : 'application/json' }),
    },
    body: method === 'POST' ? (sent.file ?? JSON.stringify(sent.body ?? {})) : undefined,
    signal: sent.signal,
  });
  if (!response.ok) throw new Refused(await response.json(), response.status);
  return response;
}

export async function request<R extends JsonRoute>(route: R, sent: Sent<R>): Promise<Reply<R>> {
  return (await send(route, sent)).json();
}

export async function* stream<R extends StreamRoute>(route: R, sent: Sent<R>): AsyncGenerator<StreamItem<R>> {
  const { body } = await send(route, sent);
  if (!body) return;
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let pending = '';
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const lines = read.value.split('\n');
    lines[0] = pending + lines[0];
    pending = lines.pop() ?? '';
    for (const line of lines) yield JSON.parse(line);
  }
}
