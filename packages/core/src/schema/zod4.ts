import type { JsonSchema } from '@tenon/sdk';
import { z } from 'zod';
import { type AdaptedSchema, nativeSchema, parseOnce, refuseIfNotJson, type Side, type ZodParser } from './adapter.js';
import { compiledInTime, compilesFaithfully } from './zod-compile.js';

export function adaptZod4(schema: z.ZodType, side: Side): AdaptedSchema {
  let runsAuthorCode = false;
  let mayCompile = true;
  const options = {
    unrepresentable: 'any' as const,
    override({ zodSchema, jsonSchema }: { zodSchema: z.core.$ZodTypes; jsonSchema: JsonSchema }) {
      const { type, checks } = zodSchema._zod.def;
      refuseIfNotJson(type);
      if (type === 'date' || type === 'bigint') Object.assign(jsonSchema, nativeSchema(type, side));
      runsAuthorCode ||= ['pipe', 'transform', 'custom'].includes(type);
      runsAuthorCode ||= checks?.some((check) => check._zod.def.check === 'custom') === true;
      mayCompile &&= compilesFaithfully(zodSchema);
    },
  };

  // A plugin's own zod knows its internals best. zod/mini and zod before 4.2 have no converter attached.
  const standard = schema['~standard'];
  const json = standard.jsonSchema
    ? standard.jsonSchema[side]({ target: 'draft-2020-12', libraryOptions: options })
    : z.toJSONSchema(schema, { ...options, io: side, metadata: metadataOnSchemas });

  if (runsAuthorCode) return { json, validate: (value) => parseOnce(schema as ZodParser, value) };
  return { json, validate: mayCompile ? compiledInTime(schema) : (value) => standard.validate(value) };
}

// An early zod 4 keeps descriptions in a registry of its own, which only its schemas can reach.
const metadataOnSchemas = Object.assign(z.registry<z.GlobalMeta>(), {
  get: (schema: z.ZodType) => schema.meta?.() ?? z.globalRegistry.get(schema),
});
