import type { JsonSchema } from '@tenon/sdk';
import type { AdaptedSchema } from '../schema/adapter.js';
import { asOneObject } from '../schema/as-one-object.js';
import { propertiesOf, requiredOf } from '../schema/keywords.js';
import { createRepair } from '../schema/repair.js';
import { publish } from './compile-blocks.js';

// All that MCP allows in a form. The rest of a schema is still checked, when the answer comes.
const TYPES = ['string', 'number', 'integer', 'boolean'];
const FORMATS = ['email', 'uri', 'date', 'date-time'];
const KEYWORDS = [
  'type',
  'title',
  'description',
  'default',
  'enum',
  'minLength',
  'maxLength',
  'minimum',
  'maximum',
  'minItems',
  'maxItems',
];

/** The form that a client is shown for `ctx.elicit`, and the check of its answer. */
export function compileForm({
  schema,
  requestedSchema,
}: {
  schema?: unknown;
  requestedSchema?: JsonSchema;
}): AdaptedSchema {
  if (requestedSchema) return { json: requestedSchema, validate: (value) => ({ value }) };
  const { json, published, validate } = publish(schema, 'input', asOneObject);
  const repair = createRepair(json);
  const fields = Object.entries(propertiesOf(published)).map(([name, field]) => [
    name,
    formField(name, field as JsonSchema),
  ]);
  return {
    json: { type: 'object', properties: Object.fromEntries(fields), required: requiredOf(published) },
    validate: (value) => validate(repair(value)),
  };
}

function formField(name: string, field: JsonSchema): JsonSchema {
  const choices = field.type === 'array' ? (field.items as JsonSchema | undefined)?.enum : undefined;
  if (!choices && !TYPES.includes(String(field.type))) {
    throw new Error(`A form can hold only strings, numbers, booleans and choices, and "${name}" is none of those`);
  }
  return {
    ...Object.fromEntries(Object.entries(field).filter(([keyword]) => KEYWORDS.includes(keyword))),
    ...(FORMATS.includes(String(field.format)) && { format: field.format }),
    ...(choices !== undefined && { items: { type: 'string', enum: choices } }),
  };
}
