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
  if (Array.isArray(value)) {
    const list = value.slice();
    for (let index = 0; index < list.length; index++) {
      if (typeof list[index] === 'object') list[index] = copyValue(list[index], rebuildsInstances, depth + 1);
    }
    return list as T;
  }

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

/**
 * For a value that will not change, and is copied many times: it is looked through once, and each copy is then little
 * more than a spread. Undefined if it holds anything but plain objects and lists.
 */
export function copyPlanFor(value: object, depth = 0): CopyPlan | undefined {
  if (depth > MAX_DEPTH) return undefined;
  const isList = Array.isArray(value);
  if (Object.getPrototypeOf(value) !== (isList ? Array.prototype : Object.prototype)) return undefined;
  let plan = NOTHING_NESTED;
  const keys = isList ? undefined : Object.keys(value);
  for (let index = 0; index < (keys ?? (value as unknown[])).length; index++) {
    const key = keys ? (keys[index] as string) : index;
    const item = (value as Nested)[key];
    if (typeof item !== 'object' || item === null) continue;
    const inner = copyPlanFor(item, depth + 1);
    if (!inner) return undefined;
    if (plan === NOTHING_NESTED) plan = [];
    plan.push({ key, inner });
  }
  return plan;
}

/** Where a value holds other objects. */
export type CopyPlan = { key: string | number; inner: CopyPlan }[];

type Nested = Record<string | number, object>;

const NOTHING_NESTED: CopyPlan = [];

export function copyByPlan<T extends object>(value: T, plan: CopyPlan): T {
  const copy = (Array.isArray(value) ? value.slice() : { ...value }) as Nested;
  for (const { key, inner } of plan) copy[key] = copyByPlan(copy[key] as object, inner);
  return copy as T;
}
