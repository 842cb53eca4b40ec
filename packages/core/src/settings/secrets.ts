import { frozenCopy, isFrozenCopy } from '../support/frozen.js';
import { sameJson } from '../support/json.js';
import { isRecord, once } from '../support/values.js';
import { replaceUnescaped, unescaped, withPlusAsSpace } from './url-escapes.js';

/** What stands in for a secret. */
export const MASK = '[masked]';

// A shorter value turns up in ordinary text, where masking it would garble the text and give the value away.
const UNIQUE_FROM = 8;
// A plugin that masks a fresh token for each request must not grow without end.
const KEPT_PER_PLUGIN = 1000;
const MAY_BE_ESCAPED = /%[\da-f]{2}|\+/i;

interface Patterns {
  spellings: string[];
  exact: RegExp;
  /** The length of the shortest spelling. */
  shortest: number;
  /** For text with its URL escapes undone. Encoders differ in which characters they escape. */
  unescaped(): RegExp;
}

/** The values to keep out of results, logs and stored records. One that is replaced stays masked. */
export class Secrets {
  readonly #credentials = new Map<string, Set<string>>();
  readonly #derived = new Map<string, Set<string>>();
  /** Only these plugins need patterns of their own. */
  readonly #withShortSecrets = new Set<string>();
  readonly #patterns = new Map<string | undefined, Patterns | undefined>();
  #maskedFrozen = new WeakMap<object, object>();

  get isEmpty(): boolean {
    return this.#credentials.size === 0 && this.#derived.size === 0;
  }

  /** Takes in every string and number in a credential. */
  addCredential(value: unknown, plugin: string): void {
    if (typeof value === 'string' || typeof value === 'number') this.#add(this.#credentials, String(value), plugin);
    else if (isRecord(value) || Array.isArray(value)) {
      for (const part of Object.values(value)) this.addCredential(part, plugin);
    }
  }

  addDerived(value: string, plugin: string): void {
    const kept = this.#add(this.#derived, value, plugin);
    if (kept && kept.size > KEPT_PER_PLUGIN) kept.delete(String(kept.values().next().value));
  }

  /** `author` is the plugin that wrote the text: its short secrets are masked too. */
  maskText(text: string, author?: string): string {
    return masked(text, this.#patternsFor(author));
  }

  /** The last place where `text` can be cut with no secret across it, whatever text follows. */
  safeCut(text: string): number {
    const patterns = this.#patternsFor(undefined);
    if (!patterns) return text.length;
    let cut = text.length;
    for (const spelling of patterns.spellings) {
      for (let at = Math.max(0, text.length - spelling.length + 1); at < cut; at++) {
        if (text[at] === spelling[0] && spelling.startsWith(text.slice(at))) cut = at;
      }
    }
    const across = [...text.matchAll(patterns.exact)].find(({ index, 0: found }) => index + found.length > cut);
    return Math.min(cut, across?.index ?? cut);
  }

  /** A copy of a JSON value with its strings, keys and numbers masked. */
  maskJson<T>(value: T, author?: string): T {
    const [forValues, forKeys] = [this.#patternsFor(author), this.#patternsFor(undefined)];
    const mask = (item: unknown): unknown => {
      if (typeof item === 'string') return masked(item, forValues);
      if (typeof item === 'number') return masked(String(item), forValues) === MASK ? MASK : item;
      if (Array.isArray(item)) return item.map(mask);
      if (!isRecord(item)) return item;
      const prototype = Object.getPrototypeOf(item);
      if (prototype !== Object.prototype && prototype !== null) return item;
      const copy: Record<string, unknown> = {};
      for (const key of Object.keys(item)) setOwn(copy, masked(key, forKeys), mask(item[key]));
      return copy;
    };
    return mask(value) as T;
  }

  /** As `maskJson`, but a frozen copy is looked through only once, until there is a new secret. */
  maskShared<T extends object>(value: T): T {
    const known = this.#maskedFrozen.get(value);
    if (known) return known as T;
    const copy = this.maskJson(value);
    if (!isFrozenCopy(value)) return copy;
    const shared = sameJson(copy, value) ? value : frozenCopy(copy);
    this.#maskedFrozen.set(value, shared);
    return shared;
  }

  #add(table: Map<string, Set<string>>, value: string, plugin: string): Set<string> | undefined {
    if (!value.trim() || table.get(plugin)?.has(value)) return undefined;
    table.set(plugin, (table.get(plugin) ?? new Set<string>()).add(value));
    if (value.length < UNIQUE_FROM) this.#withShortSecrets.add(plugin);
    this.#patterns.clear();
    this.#maskedFrozen = new WeakMap();
    return table.get(plugin);
  }

  #patternsFor(author: string | undefined): Patterns | undefined {
    const key = author !== undefined && this.#withShortSecrets.has(author) ? author : undefined;
    if (this.#patterns.has(key)) return this.#patterns.get(key);
    const spellings = [...this.#credentials, ...this.#derived]
      .flatMap(([plugin, values]) => [...values].filter((value) => plugin === key || value.length >= UNIQUE_FROM))
      .flatMap(spellingsOf);
    const undone = () =>
      spellings.flatMap((spelling) => {
        const { bytes } = unescaped(spelling);
        return bytes.length >= Math.min(UNIQUE_FROM, spelling.length) ? bytes : [];
      });
    const shortest = spellings.reduce((least, { length }) => Math.min(least, length), Infinity);
    const patterns =
      spellings.length > 0
        ? { spellings, shortest, exact: anyOf(spellings), unescaped: once(() => withPlusAsSpace(anyOf(undone()))) }
        : undefined;
    this.#patterns.set(key, patterns);
    return patterns;
  }
}

function masked(text: string, patterns: Patterns | undefined): string {
  if (!patterns) return text;
  const rest = MAY_BE_ESCAPED.test(text) ? replaceUnescaped(text, patterns.unescaped(), MASK) : text;
  return rest.length < patterns.shortest ? rest : rest.replace(patterns.exact, MASK);
}

function setOwn(object: Record<string, unknown>, key: string, value: unknown): void {
  // Assigning to this one would set the prototype.
  if (key !== '__proto__') object[key] = value;
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}

function anyOf(texts: string[]): RegExp {
  // The mask itself comes first, so that masking twice changes nothing.
  const all = [MASK, ...[...new Set(texts)].sort((a, b) => b.length - a.length)];
  return new RegExp(all.map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|'), 'g');
}

/** A value as it looks in JSON, in JSON within JSON, in a log, in a URL, and, for a key of many lines, a line at a time. */
function spellingsOf(value: string): string[] {
  const quoted = (text: string) => JSON.stringify(text).slice(1, -1);
  const lines = value.includes('\n') ? value.split(/\r?\n/).filter((line) => /^[^-].{15}/.test(line)) : [];
  const inForm = new URLSearchParams({ '': value }).toString().slice(1);
  // A log doubles each backslash, and escapes apostrophes if it has no other kind of quote left.
  const inspected = [value, quoted(value)]
    .map((text) => text.replaceAll('\\', '\\\\'))
    .flatMap((text) => [text, text.replaceAll("'", "\\'")]);
  const inUrl = encodeURIComponent(value.toWellFormed());
  return [value, value.trim(), quoted(value), quoted(quoted(value)), ...inspected, inUrl, inForm, ...lines];
}
