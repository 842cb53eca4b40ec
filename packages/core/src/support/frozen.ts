import { copyJson } from './json.js';

const copies = new WeakMap<object, object>();

/** For a JSON value that will not change: a copy that nobody can change either. It is made once, and then shared. */
export function frozenCopy<T extends object>(value: T): T {
  const known = copies.get(value);
  if (known) return known as T;
  const copy = copyJson(value);
  freeze(copy);
  copies.set(value, copy).set(copy, copy);
  return copy;
}

export const isFrozenCopy = (value: object): boolean => copies.get(value) === value;

function freeze(value: object): void {
  for (const part of Object.values(Object.freeze(value))) if (typeof part === 'object' && part) freeze(part);
}
