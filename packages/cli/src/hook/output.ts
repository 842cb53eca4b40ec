// Shared by the main thread and the watchdog, either of which may be the one to answer.

// Taken before writes to descriptor 1 are diverted.
const { writeSync } = process.getBuiltinModule('node:fs');

/** All that the client gets. */
export interface Output {
  stdout: string;
  stderr: string;
  code: number;
}

/** How to run the hook again, on the same event. */
export interface Rerun {
  args: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
  input: string;
}

/** How far the one answer has got. It lives in shared memory, beside the exit code. */
export const STAGE = { open: 0, writing: 1, written: 2 } as const;
export const [STAGE_AT, CODE_AT] = [0, 1];

/** How long observers have after the answer. The client waits for the process to end. */
export const FLUSH_MS = 2000;

/** Where the watchdog finds the main thread's way to end the process. */
export const EXIT_KEY = 'tenon.hook.exit';

/** Set, to the reason, for a second run of the hook that only records the watchdog's denial. It can allow nothing. */
export const DENIED_VARIABLE = 'TENON_HOOK_DENIED';

/** Writes the answer, unless there already is one. Returns whether it did. The process cannot end during `then`. */
export function answerWith(shared: Int32Array, { stdout, stderr, code }: Output, then?: () => void): boolean {
  if (Atomics.compareExchange(shared, STAGE_AT, STAGE.open, STAGE.writing) !== STAGE.open) return false;
  const isDelivered = writeAll(1, stdout);
  writeAll(2, isDelivered ? stderr : 'Denied by tenon: The answer could not be written.\n');
  Atomics.store(shared, CODE_AT, isDelivered ? code : 2);
  then?.();
  Atomics.store(shared, STAGE_AT, STAGE.written);
  Atomics.notify(shared, STAGE_AT);
  return true;
}

export const sleep = (ms: number) => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

function writeAll(fd: number, text: string): boolean {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length;) {
    try {
      done += writeSync(fd, bytes, done);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') return false;
      sleep(1);
    }
  }
  return true;
}
