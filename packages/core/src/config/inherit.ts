import type { ConfigLayer } from './layer.js';

/** A project's layer, with each plugin setting that it leaves unset taken from the layer of a project around it. */
export function inheritSettings(inner: ConfigLayer, outer: ConfigLayer): ConfigLayer {
  const own = inner.values.plugins ?? {};
  const inherited = Object.entries(outer.values.plugins ?? {}).map(([id, { settings }]) => [
    id,
    { ...own[id], settings: { ...settings, ...own[id]?.settings } },
  ]);
  return {
    values: { ...inner.values, plugins: { ...own, ...Object.fromEntries(inherited) } },
    locate(path) {
      const [, id = '', , key] = path;
      return (key === undefined || Object.hasOwn(own[id]?.settings ?? {}, key) ? inner : outer).locate(path);
    },
  };
}
