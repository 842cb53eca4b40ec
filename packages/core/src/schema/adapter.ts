import type { JsonSchema } from '@tenon/sdk';
import type { Awaitable } from '../support/values.js';
import { NATIVE } from './keywords.js';

export interface Issue {
  message: string;
  path?: readonly (PropertyKey | { key: PropertyKey })[] | undefined;
}

export type Validation = { value: unknown; issues?: undefined } | { issues: readonly Issue[] };

export type Side = 'input' | 'output';

/** A schema of any library, as the host uses it. */
export interface AdaptedSchema {
  json: JsonSchema;
  validate(value: unknown): Awaitable<Validation>;
}

/** How the two types that JSON lacks travel. A result holds a bigint as a string, to keep every digit. */
export function nativeSchema(type: 'date' | 'bigint', side: Side): JsonSchema {
  if (type === 'date') return { type: 'string', format: 'date-time', [NATIVE]: type };
  return side === 'input' ? { type: 'integer', [NATIVE]: type } : { type: 'string', pattern: '^-?\\d+$' };
}

const NOT_JSON = new Set(['map', 'set', 'symbol', 'function', 'promise', 'nan', 'file']);

export function refuseIfNotJson(zodType: string): void {
  if (NOT_JSON.has(zodType)) throw new Error(`it has a z.${zodType}(), which JSON cannot carry`);
}

type ZodOutcome = { success: boolean; data?: unknown; error?: { issues: Issue[] } };

export const validationFrom = ({ data, error }: ZodOutcome): Validation =>
  error ? { issues: error.issues } : { value: data };

export interface ZodParser {
  safeParseAsync(value: unknown): Promise<ZodOutcome>;
}

/** zod's Standard Schema method tries a synchronous parse first, and so runs an async refinement twice. */
export async function parseOnce(schema: ZodParser, value: unknown): Promise<Validation> {
  return validationFrom(await schema.safeParseAsync(value));
}
