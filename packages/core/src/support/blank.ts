/**
 * An object to spread, for what lives as long as a call: `{ ...BLANK, id, name }`. After one burst of slow calls, V8
 * may put all of a plain literal's later objects straight into old memory, where each keeps its whole call alive until
 * a full collection. That costs a busy server a fifth of its time. V8 does not do so for a spread.
 */
export function blank(...keys: string[]): object {
  return { ...Object.fromEntries(keys.map((key) => [key, undefined])) };
}
