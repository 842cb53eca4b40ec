import {
  appendJsonc,
  fail,
  isEmptyJsonc,
  isRecord,
  type JsonPath,
  parseJsonc,
  removeJsonc,
} from '@tenon/core/internal';

export const valueAt = (value: unknown, path: JsonPath): unknown =>
  path.reduce((inner, key) => (inner as Record<string | number, unknown> | null | undefined)?.[key], value);

/** A client's JSON file, which may have comments. */
export const json = {
  /** The value at `path`, if any. Throws unless it is of this kind, and everything around it is an object. */
  get(text: string, file: string, path: string[], kind?: 'an object' | 'a list'): unknown {
    const { value, locate } = parseJsonc(text, file);
    for (let depth = 0; depth <= path.length; depth++) {
      const here = path.slice(0, depth);
      const found = valueAt(value, here);
      const wanted = depth < path.length ? 'an object' : kind;
      if (found === undefined || !wanted || (wanted === 'a list' ? Array.isArray(found) : isRecord(found))) continue;
      const name = depth === 0 ? 'the file' : `"${here.join('.')}"`;
      fail('file_invalid', `${locate(here)}: ${name} must be ${wanted}`, 'Correct that value.');
    }
    // The parser's objects have no prototype, and so equal no others.
    return structuredClone(valueAt(value, path));
  },

  add(text: string, file: string, path: JsonPath, value: unknown): string {
    if (parseJsonc(text, file).value !== undefined) return appendJsonc(text, path, value);
    const eol = eolOf(text);
    return appendJsonc(`${text}${/[^\n]$/.test(text) ? eol : ''}{}${eol}`, path, value);
  },

  /** Removes a value, and each container that this leaves empty. */
  remove(text: string, file: string, path: JsonPath): string {
    const rest = removeJsonc(text, path);
    const parent = path.slice(0, -1);
    return parent.length > 0 && isEmptyJsonc(rest, parent) ? json.remove(rest, file, parent) : rest;
  },
};

export const eolOf = (text: string): string => /\r?\n/.exec(text)?.[0] ?? '\n';
