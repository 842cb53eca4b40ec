import { TenonError } from '@tenon/core';
import { fail, homeLayout, parseStored, readText, type StoredFormat } from '@tenon/core/internal';
import * as v from 'valibot';

export const LICENSE_FORMAT = { version: 1, shape: v.object({ token: v.optional(v.string()) }) };

const START_AFRESH = 'Run "tenon license deactivate", then activate the licence again.';

/** Undefined if there is no such file. */
export function readOwnFile<Shape extends v.GenericSchema>(format: StoredFormat<Shape>, file: string) {
  const text = readText(file);
  try {
    return text === undefined ? undefined : parseStored(format, text, file).value;
  } catch (error) {
    // The parser's message could quote the licence.
    if (error instanceof TenonError && error.code === 'file_invalid') return corrupt(file);
    throw error;
  }
}

export const corrupt = (file: string): never => fail('file_invalid', `${file} is corrupt`, START_AFRESH);

export function storedToken(home: string): string | undefined {
  const file = homeLayout.license(home);
  const stored = readOwnFile(LICENSE_FORMAT, file);
  return stored && (stored.token || corrupt(file));
}
