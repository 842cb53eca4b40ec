import type { Problem } from '@tenon/sdk';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { RunEvent } from '../../src/api.js';
import { toastProblem } from '../shell/overlays.js';
import { problemOf, request, type Sent, type StreamRoute, stream, UNREACHABLE } from '../state/client.js';
import { putQuestion } from './questions.js';

type RunRoute = Exclude<StreamRoute, 'GET /api/events'>;

export interface RunStatus<Result> {
  busy: boolean;
  id?: string;
  progress?: { progress?: number; total?: number; message?: string };
  result?: Result;
  error?: Problem;
}

const report = (thrown: unknown) => toastProblem(problemOf(thrown));

/** Work on the server, with its progress and its questions. Leaving the page cancels it. */
export function useRun<Result>() {
  const [status, setStatus] = useState<RunStatus<Result>>({ busy: false });
  const running = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  async function follow<R extends RunRoute>(route: R, sent: Sent<R>, signal: AbortSignal) {
    for await (const item of stream(route, { ...sent, signal })) {
      const event = item as RunEvent<Result>;
      if (event.type === 'finished') return { result: event.result };
      if (event.type === 'failed') return { error: event.error };
      if (event.type === 'started') setStatus({ busy: true, id: event.run });
      if (event.type === 'progress') setStatus((last) => ({ ...last, progress: event }));
      if (event.type !== 'question') continue;
      // Not awaited: the work may end, by a time-out, while the question is open.
      putQuestion(event.question, signal)
        .then((answer) =>
          signal.aborted ? undefined : request('POST /api/answer', { body: { id: event.id, ...answer } }),
        )
        .catch(report);
    }
    return { error: UNREACHABLE };
  }

  return {
    ...status,
    async start<R extends RunRoute>(route: R, sent: Sent<R>): Promise<Pick<RunStatus<Result>, 'result' | 'error'>> {
      if (running.current) return {};
      const ended = new AbortController();
      running.current = ended;
      setStatus({ busy: true });
      const end = await follow(route, sent, ended.signal).catch((thrown) =>
        ended.signal.aborted ? {} : { error: problemOf(thrown) },
      );
      ended.abort();
      running.current = undefined;
      setStatus({ busy: false, ...end });
      return end;
    },
    cancel(): void {
      if (status.id) request('POST /api/cancel', { body: { run: status.id } }).catch(report);
    },
  };
}
