// Stands in for the global `performance` throughout the bundle. Node's loads a dozen modules, and most runs need only `now`.
const { hrtime } = process;
const origin = Number(hrtime.bigint()) / 1e6 - process.uptime() * 1e3;

export const performance = {
  now(): number {
    const time = hrtime();
    return time[0] * 1e3 + time[1] / 1e6 - origin;
  },
  __proto__: new Proxy(
    {},
    {
      get(_, name) {
        const value = Reflect.get(globalThis.performance, name);
        return typeof value === 'function' ? value.bind(globalThis.performance) : value;
      },
    },
  ),
};
