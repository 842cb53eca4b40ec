import { copyValue } from './copy.js';
import { isRecord } from './values.js';

/** Like `JSON.stringify`, which throws on a bigint, turns a Map, a Set or an Error into `{}`, and can return undefined. */
export function toJson(value: unknown): string {
  const json = JSON.stringify(value, (_key, item) => {
    if (typeof item === 'bigint' || item instanceof Error) return String(item);
    return item instanceof Map ? Object.fromEntries(item) : item instanceof Set ? [...item] : item;
  });
  if (json === undefined) throw new TypeError(`JSON has no form for ${typeof value} values`);
  return json;
}

/** A copy of a JSON value, however deep. It takes a fraction of the time of `structuredClone`, and shares the strings. */
export function copyJson<T>(value: T): T {
  return copyValue(value, false, -Infinity);
}

export function sameJson(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** The same text for equal JSON values, whatever the order of their keys. */
export function sortedJson(value: unknown): string {
  return JSON.stringify(value, (_key, item) =>
    isRecord(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item,
  );
}
