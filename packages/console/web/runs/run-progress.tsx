import { Notice } from '../components/notice.js';
import type { RunStatus } from './use-run.js';

export function RunProgress({ run: { busy, progress, error } }: { run: RunStatus<unknown> }) {
  if (error) return <Notice tone="danger" {...error} alert />;
  if (!busy) return null;
  return (
    <div class="progress" role="status">
      {progress?.total ? (
        <progress aria-label="Progress" max={progress.total} value={progress.progress ?? 0} />
      ) : (
        <progress key="unknown" aria-label="Progress" />
      )}
      <p class="muted small">{progress?.message ?? 'Working…'}</p>
    </div>
  );
}
