import type { Problem } from '@tenon/sdk';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../components/button.js';
import { Loading } from '../components/layout.js';
import { Notice } from '../components/notice.js';
import { type JsonRoute, problemOf, type Reply, request, type Sent, UNREACHABLE } from './client.js';
import { connection, isLive, revision } from './live.js';

export interface Fetched<Data> {
  data?: Data;
  error?: Problem;
  retry(): void;
  replace(data: Data): void;
}

/** Loads something, and again whenever the host changes. What was loaded stays on screen meanwhile. */
export function useReply<R extends JsonRoute>(route: R, sent: Sent<R>): Fetched<Reply<R>> {
  const key = JSON.stringify([route, sent]);
  const [held, hold] = useState<{ key: string; data?: Reply<R>; error?: Problem }>();
  const [attempt, setAttempt] = useState(0);
  const ready = isLive.value && connection.value === 'open';

  useEffect(() => {
    if (!ready) return;
    const stale = new AbortController();
    request(route, { ...sent, signal: stale.signal }).then(
      (data) => hold({ key, data }),
      (thrown) => {
        if (stale.signal.aborted) return;
        const error = problemOf(thrown);
        // A lost connection must not take a half-filled form with it.
        hold((last) => (error === UNREACHABLE && last?.key === key && last.data ? last : { key, error }));
      },
    );
    return () => stale.abort();
  }, [key, ready, revision.value, attempt]);

  return {
    ...(held?.key === key ? held : connection.value === 'lost' && { error: UNREACHABLE }),
    retry: () => setAttempt(attempt + 1),
    replace: (data) => hold({ key, data }),
  };
}

export function Loaded<Data>({ from, children }: { from: Fetched<Data>; children(data: Data): ComponentChildren }) {
  if (from.data !== undefined) return <>{children(from.data)}</>;
  if (!from.error) return <Loading />;
  return (
    <Notice tone="danger" {...from.error} alert>
      <Button onClick={from.retry}>Try again</Button>
    </Notice>
  );
}
