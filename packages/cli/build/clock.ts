// Stands in for `performance.now()` throughout the bundle: the first use of Node's `performance` loads a dozen modules.
const { hrtime } = process;
const origin = Number(hrtime.bigint()) / 1e6 - process.uptime() * 1e3;

function now(): number {
  const time = hrtime();
  return time[0] * 1e3 + time[1] / 1e6 - origin;
}

export { now as 'performance.now' };
