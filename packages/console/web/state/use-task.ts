import type { Problem } from '@tenon/sdk';
import { useState } from 'preact/hooks';
import { problemOf } from './client.js';

/** Work that a click starts. If it fails, `error` says why. */
export function useTask(onError?: (error: Problem, thrown: unknown) => void) {
  const [status, setStatus] = useState<{ busy: boolean; error?: Problem }>({ busy: false });
  return {
    ...status,
    async start(work: () => Promise<unknown>): Promise<void> {
      if (status.busy) return;
      setStatus({ busy: true });
      try {
        await work();
        setStatus({ busy: false });
      } catch (thrown) {
        const error = problemOf(thrown);
        setStatus({ busy: false, error });
        onError?.(error, thrown);
      }
    },
  };
}
