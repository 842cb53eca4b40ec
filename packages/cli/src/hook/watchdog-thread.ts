// Answers for a main thread that plugin code has taken over, and then ends the process.
import { workerData } from 'node:worker_threads';
import { answerWith, EXIT_KEY, FLUSH_MS, type Output, type Rerun, STAGE, STAGE_AT, sleep } from './output.js';

// The main thread gets this long to meet each of its own deadlines.
const GRACE_MS = 250;
const KILL_AFTER_MS = 3000;
const RECORD_WITHIN_MS = 5000;

const { shared, dueAt, refusal, rerun } = workerData as {
  shared: Int32Array;
  dueAt: number;
  refusal: Output;
  rerun?: Rerun;
};

// The audit log is kept by a plugin, and no plugin can run in this process any more.
function record(): void {
  if (!rerun) return;
  const { args, ...options } = rerun;
  const { spawnSync } = process.getBuiltinModule('node:child_process');
  spawnSync(process.execPath, args, { ...options, timeout: RECORD_WITHIN_MS, killSignal: 'SIGKILL' });
}

Atomics.wait(shared, STAGE_AT, STAGE.open, Math.max(0, dueAt + GRACE_MS - Date.now()));
if (!answerWith(shared, refusal, record)) {
  Atomics.wait(shared, STAGE_AT, STAGE.writing);
  sleep(FLUSH_MS + GRACE_MS);
}

try {
  // Only the main thread can set the exit code, and only the inspector can interrupt it in a loop.
  const session = new (process.getBuiltinModule('node:inspector').Session)();
  session.connectToMainThread();
  session.post('Runtime.evaluate', { expression: `globalThis[Symbol.for('${EXIT_KEY}')]()` });
  session.disconnect();
  sleep(KILL_AFTER_MS);
} finally {
  process.kill(process.pid, 'SIGKILL');
}
