import { type OutputUnit, Validator } from '@cfworker/json-schema';
import { formatNumber, humanise } from '../support/format.js';
import { isRecord, own } from '../support/values.js';
import type { Schema } from './shape.js';

export type Path = readonly (string | number)[];

export interface FieldError {
  path: Path;
  message: string;
}

/** Stands in a form's value for text that is not yet a number, or not yet JSON. */
export class Unparsed {
  constructor(
    readonly text: string,
    readonly why: string,
  ) {}
}

export const isWithin = (path: Path, parent: Path): boolean =>
  parent.every((step, index) => String(step) === String(path[index]));

const REQUIRED = 'This is required.';

/** The keywords that only say that something inside failed. */
const WRAPPERS = /^(\$.*|allOf|if|(prefix|additional|unevaluated)?items|(pattern|additional|unevaluated)?properties)$/i;

// biome-ignore lint/suspicious/noExplicitAny: each keyword has a value of its own type
const MESSAGES: Record<string, (limit: any) => string> = {
  type: (type) =>
    type === 'integer' ? 'Enter a whole number.' : `This must be of type ${[type].flat().join(' or ')}.`,
  minimum: (limit) => `Enter ${formatNumber(limit)} or more.`,
  maximum: (limit) => `Enter ${formatNumber(limit)} or less.`,
  exclusiveMinimum: (limit) => `Enter more than ${formatNumber(limit)}.`,
  exclusiveMaximum: (limit) => `Enter less than ${formatNumber(limit)}.`,
  minLength: (limit) => `Enter at least ${limit} characters.`,
  maxLength: (limit) => `Enter at most ${limit} characters.`,
  minItems: (limit) => `Add at least ${limit}.`,
  maxItems: (limit) => `Keep at most ${limit}.`,
  format: (format) => `This is not a valid ${format === 'uri' ? 'URL' : format}.`,
  pattern: (pattern) => `This must match ${pattern}`,
  enum: () => 'Choose one of the options.',
  anyOf: () => 'This fits none of the allowed forms.',
  false: () => 'This is not allowed here.',
};

/** What can be told in the browser. The plugin's own schema, which may check more, has the last word. */
export function validate(schema: Schema, value: unknown): FieldError[] {
  const unfinished = findUnfinished(value, []);
  const json: unknown = JSON.parse(JSON.stringify(value));
  const found = check(schema, json).flatMap((unit) => explain(unit, schema));
  // Under `unevaluatedProperties`, a property that fails its own schema is also reported as an unknown one.
  const vague = (error: FieldError) => error.message === MESSAGES.false?.(undefined);
  return [
    ...unfinished,
    ...found.filter(
      (error) =>
        !unfinished.some(({ path }) => isWithin(error.path, path) || isWithin(path, error.path)) &&
        !(vague(error) && found.some((other) => !vague(other) && isWithin(other.path, error.path))),
    ),
  ];
}

function check(schema: Schema, json: unknown): OutputUnit[] {
  try {
    return new Validator(schema, { shortCircuit: false }).validate(json).errors;
  } catch {
    // Such as a pattern that needs flags, which JSON Schema cannot carry. The server still checks.
    return [];
  }
}

function findUnfinished(value: unknown, path: Path): FieldError[] {
  if (value instanceof Unparsed) return [{ path, message: value.why }];
  if (Array.isArray(value)) {
    return value.flatMap((item, index) =>
      item === undefined ? [{ path: [...path, index], message: REQUIRED }] : findUnfinished(item, [...path, index]),
    );
  }
  return isRecord(value) ? Object.entries(value).flatMap(([key, own]) => findUnfinished(own, [...path, key])) : [];
}

const stepsOf = (pointer: string): string[] =>
  pointer
    .split('/')
    .slice(1)
    .map((step) => decodeURI(step).replaceAll('~1', '/').replaceAll('~0', '~'));

const follow = (root: unknown, steps: readonly string[]): unknown =>
  steps.reduce((at, step) => own(at as Record<string, unknown> | undefined, step), root);

function explain(unit: OutputUnit, schema: Schema): FieldError[] {
  const { keyword, keywordLocation, instanceLocation, params, error } = unit;
  const path = stepsOf(instanceLocation);
  // Of a union's branches, one of another type has nothing to say.
  if (WRAPPERS.test(keyword) || (keyword === 'type' && /\/(any|one)Of\/\d+\/type$/.test(keywordLocation))) return [];
  if (keyword === 'required') return [{ path: [...path, String(params?.missingProperty)], message: REQUIRED }];
  const limit = follow(schema, stepsOf(keywordLocation));
  const known = limit !== undefined || keyword === 'false';
  return [{ path, message: (known && own(MESSAGES, keyword)?.(limit)) || error }];
}

/** The message for the control at `path`. With `deep`, the control stands for all that is inside it too. */
export function messageAt(errors: readonly FieldError[], path: Path, deep: boolean): string | undefined {
  const here = errors.filter((error) => isWithin(error.path, path) && (deep || error.path.length === path.length));
  // A union's own failure comes first, and says less than what follows it.
  const error = here.find(({ message }) => message !== MESSAGES.anyOf?.(undefined)) ?? here[0];
  const rest = error?.path.slice(path.length).join('.');
  return error && (rest ? `${humanise(rest)}: ${error.message}` : error.message);
}
