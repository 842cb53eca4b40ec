import { join } from 'node:path';
import { fail } from '../problems.js';
import { parseJsonc, STRICT } from '../storage/jsonc.js';
import { readText } from '../storage/read-text.js';
import { isRecord } from '../support/values.js';

export type PackageJson = Record<string, unknown>;

/** Strict JSON, as npm and Node read it. Undefined if `dir` has none. */
export function readPackageJson(dir: string): PackageJson | undefined {
  const file = join(dir, 'package.json');
  const text = readText(file);
  if (text === undefined) return undefined;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    // The slower parser is the one that can name the line.
    parseJsonc(text, file, STRICT);
  }
  return isRecord(value) ? value : fail('file_invalid', `${file} is not a JSON object`, 'Correct the file.');
}

/** The dependencies in the named sections, with their ranges, in the file's order. */
export function dependenciesIn(json: PackageJson, sections: readonly string[]): [name: string, range: string][] {
  return Object.keys(json)
    .filter((key) => sections.includes(key))
    .flatMap((key) => (isRecord(json[key]) ? Object.entries(json[key]) : []))
    .map(([name, range]) => [name, rangeIn(range)]);
}

/** A dependency's range as text. `String` would throw on an object with a key named `toString`. */
export const rangeIn = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));

export function stringField(json: PackageJson, key: string): string | undefined {
  const value = json[key];
  return typeof value === 'string' && value ? value : undefined;
}
