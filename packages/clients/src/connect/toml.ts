import { isDeepStrictEqual } from 'node:util';
import { fail, isRecord } from '@tenon/core/internal';
import { getStaticTOMLValue, ParseError, parseTOML } from 'toml-eslint-parser';
import type { Entry } from './connector.js';
import { eolOf, valueAt } from './json.js';

type Path = [table: string, name: string];

function parse(text: string, file: string) {
  try {
    return parseTOML(text, { tomlVersion: '1.1' });
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    // Something left unfinished is noticed only past the last line.
    const line = Math.min(error.lineNumber, text.trimEnd().split('\n').length);
    return fail('file_invalid', `${file}:${line}: ${error.message}`, 'Correct the TOML at that line.');
  }
}

const read = (text: string, file: string) => structuredClone(getStaticTOMLValue(parse(text, file))) as Entry;

const spellKey = (key: string) => (/^[\w-]+$/.test(key) ? key : JSON.stringify(key));
const pairs = (table: Entry): string[] =>
  Object.entries(table).map(([key, value]) => `${spellKey(key)} = ${spell(value)}`);

function spell(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(spell).join(', ')}]`;
  return isRecord(value) ? `{ ${pairs(value).join(', ')} }` : JSON.stringify(value);
}

/** Returns `after` if it parses to what `before` did, but for `value` at `path`. */
function checked(before: string, after: string, file: string, [table, name]: Path, value?: Entry): string {
  const parts = (text: string) => {
    const { [table]: entries = {}, ...rest } = read(text, file);
    const { [name]: entry, ...others } = entries as Entry;
    return { rest, others, entry };
  };
  const wanted = { ...parts(before), entry: value };
  try {
    if (isDeepStrictEqual(parts(after), wanted)) return after;
  } catch {
    // The edit is at fault and not the file, so the parser's line would mislead.
  }
  const hint = `Write each entry of "${table}" as a table of its own: [${table}.NAME].`;
  return fail('connect_refused', `${file} has "${table}" in a form that cannot be edited safely`, hint);
}

/** Adds and removes whole tables as text, so that the rest of the file stays as it is. */
export const toml = {
  get: (text: string, file: string, path: Path): unknown => valueAt(read(text, file), path),

  add(text: string, file: string, path: Path, value: Entry): string {
    const eol = eolOf(text);
    const table = [`[${path.join('.')}]`, ...pairs(value)].join(eol);
    const added = !text ? table + eol : text.endsWith('\n') ? text + eol + table + eol : text + eol + eol + table;
    return checked(text, added, file, path, value);
  },

  remove(text: string, file: string, path: Path): string {
    const tables = parse(text, file).body[0].body.filter(
      (node) => node.type === 'TOMLTable' && path.every((key, i) => node.resolvedKey[i] === key),
    );
    const removed = tables.reduceRight((rest, { range: [start, end] }) => {
      const before = rest.slice(0, start);
      const after = rest.slice(end);
      if (!before) return after.replace(/^(\r?\n){1,2}/, '');
      return /^(\r?\n|$)/.test(after) ? before.replace(/(\r?\n){1,2}$/, '') + after : before + after;
    }, text);
    return checked(text, removed, file, path);
  },
};
