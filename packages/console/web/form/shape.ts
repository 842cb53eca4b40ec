import type { SchemaObject as Schema } from '@cfworker/json-schema';
import { isRecord, sameJson } from '../support/values.js';

export type { Schema };

export interface Property {
  key: string;
  schema: Schema;
  required: boolean;
}

/** Which control suits a schema. Whatever has none of its own is typed as JSON. */
export type Shape =
  | { kind: 'text' | 'number' | 'boolean' | 'json' }
  | { kind: 'choice'; options: unknown[] }
  | { kind: 'list'; item: Schema }
  | { kind: 'object'; properties: Property[] };

const asSchema = (value: unknown): Schema => (isRecord(value) ? value : {});

export const propertiesOf = (schema: Schema): Property[] =>
  Object.entries(schema.properties ?? {}).map(([key, own]) => ({
    key,
    schema: asSchema(own),
    required: Array.isArray(schema.required) && schema.required.includes(key),
  }));

export function shapeOf(schema: Schema): Shape {
  if (Array.isArray(schema.enum)) return { kind: 'choice', options: schema.enum };
  if ('const' in schema) return { kind: 'choice', options: [schema.const] };
  const branches = schema.anyOf ?? schema.oneOf;
  if (Array.isArray(branches)) return shapeOfUnion(branches.map(asSchema).filter(({ type }) => type !== 'null'));

  const [type, ...others] = [schema.type].flat().filter((name) => name !== 'null');
  if (others.length > 0) return { kind: 'json' };
  if (type === 'string') return { kind: 'text' };
  if (type === 'number' || type === 'integer') return { kind: 'number' };
  if (type === 'boolean') return { kind: 'boolean' };
  if (type === 'array' && isRecord(schema.items) && !schema.prefixItems) return { kind: 'list', item: schema.items };
  const properties = type === 'object' ? propertiesOf(schema) : [];
  return properties.length > 0 ? { kind: 'object', properties } : { kind: 'json' };
}

function shapeOfUnion(branches: Schema[]): Shape {
  const shapes = branches.map(shapeOf);
  if (shapes.length === 1) return shapes[0] as Shape;
  if (shapes.every((shape) => shape.kind === 'choice')) {
    return { kind: 'choice', options: shapes.flatMap(({ options }) => options) };
  }
  const oneOrMany = shapes.find((shape) => shape.kind === 'list' && branches.some((one) => sameJson(one, shape.item)));
  return oneOrMany && shapes.length === 2 ? oneOrMany : { kind: 'json' };
}

/** What a required value starts as: lists and objects exist, and the rest is left to be typed. */
export function blankFor(schema: Schema): unknown {
  const shape = shapeOf(schema);
  if (shape.kind === 'list') return [];
  if (shape.kind === 'choice' && shape.options.length === 1) return shape.options[0];
  if (shape.kind !== 'object') return schema.type === 'object' ? {} : undefined;
  const required = shape.properties.filter((property) => property.required);
  return Object.fromEntries(
    required.map(({ key, schema }) => [key, blankFor(schema)]).filter(([, value]) => value !== undefined),
  );
}
