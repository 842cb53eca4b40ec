import type { JsonSchema } from '@tenon/sdk';
import { isRecord } from '../support/values.js';
import { follow, NATIVE, propertiesOf, requiredOf, schemasIn } from './keywords.js';

/** Everything that a schema allows at one place in the input, with unions spread out. Built as inputs reach it. */
export class Place {
  readonly forms: JsonSchema[];
  /** The JSON types allowed, and `date` and `bigint`. Undefined if anything is. */
  readonly types: Set<string> | undefined;
  /** Whether it takes text, which then needs no reading. */
  readonly takesText: boolean;
  readonly takesObjects: boolean;
  readonly #isUnion: boolean;
  /** How many of a list's items have a schema of their own. */
  readonly #namedItems: number;
  readonly #objects: JsonSchema[];
  readonly #children = new Map<unknown, Place>();

  constructor(
    schemas: readonly unknown[],
    readonly root: JsonSchema,
    /** The places under this root that have a single schema. A recursive schema leads back to them. */
    private readonly shared = new WeakMap<object, Place>(),
  ) {
    this.forms = [...new Set(schemas.flatMap((schema) => spread(schema, root, [])))];
    const types = this.forms.map(typesOf);
    this.types = types.includes(undefined) ? undefined : new Set(types.flatMap((list) => list ?? []));
    this.takesText = this.types?.has('string') ?? true;
    this.takesObjects = this.types?.has('object') ?? false;
    this.#isUnion = this.forms.length !== 1;
    this.#objects = this.formsOf('object');
    const tuples = this.forms.flatMap((form) => [form.prefixItems, form.items].filter(Array.isArray));
    this.#namedItems = Math.max(0, ...tuples.map(({ length }) => length));
  }

  formsOf(type: string): JsonSchema[] {
    return this.forms.filter((form) => typesOf(form)?.includes(type));
  }

  /** Of a union, the branches that this object's keys and discriminators leave possible. */
  narrowedTo(object: Record<string, unknown>): Place {
    if (!this.#isUnion) return this;
    const possible = this.#objects.filter((form) => couldBe(object, form));
    return possible.length > 0 ? this.#placeOf(possible) : this;
  }

  /** The place of a property, or of a list's item. */
  child(key: string | number): Place {
    const isItem = typeof key === 'number';
    const known = this.#children.get(isItem && key >= this.#namedItems ? true : key);
    if (known) return known;
    const forms = this.formsOf(isItem ? 'array' : 'object');
    // The keys that the schema does not name are the caller's choice, so they share one entry.
    const slot = forms.some((form) => namedChild(form, key) !== undefined) ? key : isItem;
    const schemas = forms.map((form) => namedChild(form, key) ?? otherChildren(form));
    const place = this.#children.get(slot) ?? this.#placeOf(schemas);
    this.#children.set(slot, place);
    return place;
  }

  #placeOf(schemas: readonly unknown[]): Place {
    const [only] = schemas;
    if (schemas.length !== 1 || !isRecord(only)) return this.#newPlace(schemas);
    const place = this.shared.get(only) ?? this.#newPlace(schemas);
    this.shared.set(only, place);
    return place;
  }

  #newPlace(schemas: readonly unknown[]): Place {
    const place = new Place(schemas, this.root, this.shared);
    const [type] = place.types?.size === 1 ? place.types : [];
    return SCALARS.get(type) ?? place;
  }
}

/** The alternatives that a schema offers, none of which is a union, an intersection or a reference. */
function spread(schema: unknown, root: JsonSchema, open: readonly unknown[]): JsonSchema[] {
  if (!isRecord(schema)) return schema === false ? [] : [{}];
  if (schema.not || open.includes(schema)) return [];
  const { anyOf, oneOf, allOf, $ref, ...own } = schema;
  const all = [...schemasIn(allOf), ...(typeof $ref === 'string' ? [follow($ref, root)] : [])];
  const choices = [...[anyOf, oneOf].filter(Array.isArray), ...all.map((part) => [part])];
  if (choices.length === 0) return [schema];
  return choices
    .map((branches) => branches.flatMap((branch) => spread(branch, root, [...open, schema])))
    .reduce((forms, others) => forms.flatMap((form) => others.map((other) => both(form, other))), [own]);
}

const both = (a: JsonSchema, b: JsonSchema): JsonSchema => ({
  ...a,
  ...b,
  properties: { ...propertiesOf(a), ...propertiesOf(b) },
  required: [...requiredOf(a), ...requiredOf(b)],
});

function couldBe(object: Record<string, unknown>, form: JsonSchema): boolean {
  return requiredOf(form).every((key) => {
    const field = namedChild(form, key);
    // A field of no stated type, such as z.unknown(), may be listed as required and still be left out.
    if (!isRecord(field) || !typesOf(field)) return true;
    const value = object[key];
    const matches = (allowed: unknown) => allowed === value || JSON.stringify(allowed) === value;
    return value !== undefined && (valuesOf(field)?.some(matches) ?? true);
  });
}

function valuesOf(form: JsonSchema): unknown[] | undefined {
  return 'const' in form ? [form.const] : Array.isArray(form.enum) ? form.enum : undefined;
}

function typesOf(form: JsonSchema): string[] | undefined {
  const declared = form[NATIVE] ?? form.type;
  if (declared) return Array.isArray(declared) ? declared.map(String) : [String(declared)];
  return valuesOf(form)?.map((value) => (value === null ? 'null' : typeof value));
}

export function namedChild(form: JsonSchema, key: string | number): unknown {
  if (typeof key === 'number') return [form.prefixItems, form.items].find(Array.isArray)?.[key];
  return Object.hasOwn(propertiesOf(form), key) ? propertiesOf(form)[key] : undefined;
}

function otherChildren(form: JsonSchema): unknown {
  if (form.patternProperties) return true;
  return Array.isArray(form.items) ? form.additionalItems : (form.items ?? form.additionalProperties);
}

/** Most places take one scalar type, and need no more than that known of them. All tools share these. */
const SCALARS = new Map<string | undefined, Place>(
  ['string', 'number', 'integer', 'boolean'].map((type) => [type, new Place([{ type }], {})]),
);
