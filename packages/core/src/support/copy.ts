export const MAX_DEPTH = 128;

export class TooDeepError extends Error {
  constructor() {
    super(`it is nested more than ${MAX_DEPTH} levels deep, or contains itself`);
  }
}

/**
 * A copy that shares nothing mutable with `value`, except instances of unknown classes. `rebuildsInstances` copies
 * those too, from their public fields: enough for a hook to read, though it loses their private ones.
 * Unlike `structuredClone` it is cheap for small values, shares strings, and never strips an instance of its methods.
 */
export function copyValue<T>(value: T, rebuildsInstances = false, depth = 0): T {
  if (typeof value !== 'object' || value === null) return value;
  if (depth > MAX_DEPTH) throw new TooDeepError();
  if (Array.isArray(value)) return value.map((item) => copyValue(item, rebuildsInstances, depth + 1)) as T;

  const prototype = Object.getPrototypeOf(value);
  const isPlain = prototype === Object.prototype || prototype === null;
  const known = isPlain ? undefined : copyKnown(value, (part) => copyValue(part, rebuildsInstances, depth + 1));
  if (known) return known as T;
  if (!isPlain && !(rebuildsInstances && Object.keys(value).length > 0)) return value;
  // Spread first: it makes a key named `__proto__` an own property, which the assignment then only overwrites.
  const copy = { ...value } as Record<string, unknown>;
  for (const key in copy) {
    if (typeof copy[key] === 'object') copy[key] = copyValue(copy[key], rebuildsInstances, depth + 1);
  }
  return isPlain ? (copy as T) : Object.setPrototypeOf(copy, prototype);
}

function copyKnown(value: object, copy: <T>(part: T) => T): object | undefined {
  if (value instanceof Date) return new Date(value);
  if (value instanceof URL) return new URL(value);
  if (value instanceof Set) return new Set(copy([...value]));
  if (value instanceof Map) return new Map(copy([...value]));
  if (value instanceof Uint8Array) return Uint8Array.prototype.slice.call(value);
  return undefined;
}

/** Whether it is a plain object with no object in it. */
export function isFlat(value: unknown): boolean {
  if (typeof value !== 'object' || value === null || Object.getPrototypeOf(value) !== Object.prototype) return false;
  for (const key in value) {
    const item = (value as Record<string, unknown>)[key];
    if (typeof item === 'object' && item !== null) return false;
  }
  return true;
}
