import { z } from 'zod';
import { type AdaptedSchema, validationFrom } from './adapter.js';

// Compiling takes as long as many parses, so it is for a tool that is in steady use.
const USES_BEFORE_COMPILING = 16;

// Compiled, an intersection or a `z.success` accepts a missing key that the parser refuses.
const FAITHFUL_TYPES = new Set([
  ...['string', 'number', 'bigint', 'boolean', 'date', 'null', 'any', 'unknown', 'never', 'enum', 'literal'],
  ...['object', 'record', 'array', 'tuple', 'union', 'lazy', 'template_literal'],
  ...['optional', 'nonoptional', 'nullable', 'default', 'prefault', 'catch', 'readonly'],
]);
// These become patterns. That of `endsWith` takes quadratic time, and that of `includes` stops at a line break.
const UNFAITHFUL_FORMATS = ['ends_with', 'includes'];

/** Whether this part of a schema, its children aside, gives the same answers once compiled, and no later. */
export function compilesFaithfully({ _zod: { def, version } }: z.core.$ZodTypes): boolean {
  // The compiler knows the insides of its own copy of zod, and no other's.
  if (version !== z.core.version || !FAITHFUL_TYPES.has(def.type)) return false;
  // A format such as `z.email()` is its own first check.
  return [def, ...(def.checks ?? []).map((check) => check._zod.def)].every(isFaithfulCheck);
}

/** `fn` is a custom format's test, which a compiled schema would run twice. A `z.property` hides a schema. */
function isFaithfulCheck(def: object): boolean {
  const { check, format = '', fn } = def as { check?: string; format?: string; fn?: unknown };
  return !fn && !UNFAITHFUL_FORMATS.includes(format) && check !== 'property' && check !== 'properties';
}

/** For a schema with no refinement or transform in it, since a compiled one parses a bad value a second time. */
export function compiledInTime(schema: z.ZodType): AdaptedSchema['validate'] {
  const standard = schema['~standard'];
  let usesLeft = USES_BEFORE_COMPILING;
  let safeParse: z.ZodType['safeParse'] | undefined;
  return (value) => {
    if (safeParse) return validationFrom(safeParse(value));
    if (--usesLeft === 0 && !z.config().jitless) {
      const compiled = z.compile(schema);
      if (compiled !== schema) safeParse = compiled.safeParse.bind(compiled);
    }
    return standard.validate(value);
  };
}
