// Preloaded into a command, to report its CPU time and its memory on the fourth pipe as it exits.
const { writeSync } = require('node:fs');

if (require('node:worker_threads').isMainThread) {
  // `tenon hook` runs no `exit` listener.
  const { reallyExit } = process;
  process.reallyExit = (code) => {
    writeSync(3, JSON.stringify({ ...process.cpuUsage(), rss: process.memoryUsage.rss() }));
    reallyExit(code);
  };
}
