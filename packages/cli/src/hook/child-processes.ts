import { adjustBlockingSpawns } from '../process/child-processes.js';

// Past the watchdog's own deadline, so that its refusal stands whatever the plugin makes of the time-out.
const OVERRUN_MS = 500;

/** Nothing can interrupt a thread that waits for a program, and a client lets the call through if its hook is late. */
export function restrainChildProcesses(dueAt: () => number): void {
  adjustBlockingSpawns((options) => {
    const left = Math.max(1, Math.ceil(dueAt() + OVERRUN_MS - Date.now()));
    return options.timeout && options.timeout < left ? options : { ...options, timeout: left, killSignal: 'SIGKILL' };
  });
}
