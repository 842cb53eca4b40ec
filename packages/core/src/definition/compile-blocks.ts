// What compiling any kind of block has in common.
import type { BlockKind, Completer, JsonSchema, Problem } from '@tenon/sdk';
import * as v from 'valibot';
import { describeThrown, problem } from '../problems.js';
import { adaptSchema } from '../schema/adapt-schema.js';
import type { Side } from '../schema/adapter.js';
import { inlineReferences } from '../schema/inline-references.js';
import { checkShape } from '../support/shape.js';
import { isRecord } from '../support/values.js';
import { isBlockKind } from './outline.js';

type Kind = 'tool' | 'command' | 'prompt' | 'resource' | BlockKind;

/** A plugin's blocks of one kind. */
export interface BlockSet<Outline, Runnable> {
  outlines: Outline[];
  runnable: Map<string, Runnable>;
  /** One for each block that was refused. */
  problems: Problem[];
}

/** Checks and prepares a list of blocks. A bad one costs only itself. */
export function compileBlocks<Shape extends v.GenericSchema, Outline, Runnable>(
  kind: Kind,
  shape: Shape,
  definitions: readonly unknown[],
  compile: (
    checked: v.InferOutput<Shape>,
    definition: unknown,
  ) => { key: string; outline: Outline; runnable: Runnable },
): BlockSet<Outline, Runnable> {
  const set: BlockSet<Outline, Runnable> = { outlines: [], runnable: new Map(), problems: [] };
  definitions.forEach((definition, index) => {
    try {
      const checked = checkShape(shape, definition, 'it');
      if (checked.mismatch) throw new Error(checked.mismatch.message);
      const { key, outline, runnable } = compile(checked.value, definition);
      if (set.runnable.has(key))
        throw new Error(`an earlier ${kind} of this plugin has the same ${kind === 'resource' ? 'URI' : 'name'}`);
      // Through JSON, so that a plugin looks the same whether it was imported or read from the cache.
      set.outlines.push(JSON.parse(JSON.stringify(outline)));
      set.runnable.set(key, runnable);
    } catch (error) {
      set.problems.push(refused(kind, definition, index, error));
    }
  });
  return set;
}

export const completersShape = v.optional(v.record(v.string(), v.optional(v.function())), {});

export function completersFor(complete: Record<string, unknown>, names: readonly string[]): Map<string, Completer> {
  const stray = Object.keys(complete).find((name) => !names.includes(name));
  if (stray !== undefined) throw new Error(`it completes "${stray}", which it does not take`);
  return new Map(Object.entries(complete).filter(([, completer]) => completer) as [string, Completer][]);
}

export function refused(kind: Kind, definition: unknown, index: number, error: unknown): Problem {
  const name = isRecord(definition) && typeof definition.name === 'string' ? `"${definition.name}"` : `#${index + 1}`;
  return problem(
    isBlockKind(kind) ? 'block_invalid' : `${kind}_invalid`,
    `The ${kind} ${name} was refused: ${describeThrown(error)}`,
    `Correct its definition. The plugin's other ${isBlockKind(kind) ? 'block' : kind}s are not affected.`,
  );
}

/** A schema's validator, with the JSON Schema that others are shown. */
export function publish(schema: unknown, side: Side, finish: (json: JsonSchema) => JsonSchema) {
  try {
    const adapted = adaptSchema(schema, side);
    return { ...adapted, published: finish(inlineReferences(adapted.json)) };
  } catch (error) {
    throw new Error(`its ${side}Schema cannot be used: ${describeThrown(error)}`);
  }
}
