import type { JsonSchema } from '@tenon/sdk';
import { z } from 'zod';
import {
  type AdaptedSchema,
  nativeSchema,
  parseOnce,
  refuseIfNotJson,
  type Side,
  validationFrom,
  type ZodParser,
} from './adapter.js';

// Compiling takes as long as many parses, so it is for a tool that is in steady use.
const USES_BEFORE_COMPILING = 16;

export function adaptZod4(schema: z.ZodType, side: Side): AdaptedSchema {
  let runsAuthorCode = false;
  const options = {
    unrepresentable: 'any' as const,
    override({ zodSchema, jsonSchema }: { zodSchema: z.core.$ZodTypes; jsonSchema: JsonSchema }) {
      const { type, checks } = zodSchema._zod.def;
      refuseIfNotJson(type);
      if (type === 'date' || type === 'bigint') Object.assign(jsonSchema, nativeSchema(type, side));
      runsAuthorCode ||= ['pipe', 'transform', 'custom'].includes(type);
      runsAuthorCode ||= checks?.some((check) => check._zod.def.check === 'custom') === true;
    },
  };

  // A plugin's own zod knows its internals best. zod/mini and zod before 4.2 have no converter attached.
  const standard = schema['~standard'];
  const json = standard.jsonSchema
    ? standard.jsonSchema[side]({ target: 'draft-2020-12', libraryOptions: options })
    : z.toJSONSchema(schema, { ...options, io: side, metadata: metadataOnSchemas });

  return {
    json,
    validate: runsAuthorCode ? (value) => parseOnce(schema as ZodParser, value) : compiledInTime(schema),
  };
}

/** For a schema with none of its author's code in it, since a compiled one parses a bad value a second time. */
function compiledInTime(schema: z.ZodType): AdaptedSchema['validate'] {
  const standard = schema['~standard'];
  // The compiler knows the insides of its own copy of zod, and no other's.
  let usesLeft = schema._zod.version === z.core.version ? USES_BEFORE_COMPILING : Infinity;
  let safeParse: z.ZodType['safeParse'] | undefined;
  return (value) => {
    if (safeParse) return validationFrom(safeParse(value));
    if (--usesLeft === 0) {
      const compiled = z.compile(schema);
      if (compiled !== schema) safeParse = compiled.safeParse.bind(compiled);
    }
    return standard.validate(value);
  };
}

// An early zod 4 keeps descriptions in a registry of its own, which only its schemas can reach.
const metadataOnSchemas = Object.assign(z.registry<z.GlobalMeta>(), {
  get: (schema: z.ZodType) => schema.meta?.() ?? z.globalRegistry.get(schema),
});
