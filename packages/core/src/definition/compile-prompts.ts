import type { AnyPrompt, Completer, JsonSchema } from '@tenon/sdk';
import * as v from 'valibot';
import { z } from 'zod';
import { requirementList } from '../requirements/format.js';
import type { AdaptedSchema } from '../schema/adapter.js';
import { asOneObject } from '../schema/as-one-object.js';
import { propertiesOf, requiredOf } from '../schema/keywords.js';
import { createRepair, type Repair } from '../schema/repair.js';
import { closedObject } from '../support/shape.js';
import { type BlockSet, compileBlocks, completersFor, completersShape, publish } from './compile-blocks.js';
import type { PromptOutline } from './outline.js';

export interface RunnablePrompt {
  handler: AnyPrompt['handler'];
  repair: Repair;
  validateInput: AdaptedSchema['validate'];
  completers: Map<string, Completer>;
}

const promptShape = closedObject({
  name: v.pipe(v.string(), v.regex(/^[\w.-]{1,128}$/, 'must be 1 to 128 letters, digits, "_", "-" or "."')),
  title: v.optional(v.string()),
  description: v.string(),
  inputSchema: v.optional(v.unknown()),
  complete: completersShape,
  requirements: v.optional(requirementList),
  handler: v.function(),
});

export function compilePrompts(definitions: readonly unknown[]): BlockSet<PromptOutline, RunnablePrompt> {
  return compileBlocks('prompt', promptShape, definitions, (prompt) => {
    const { inputSchema = z.object({}), complete, requirements, handler, ...about } = prompt;
    const input = publish(inputSchema, 'input', asOneObject);
    const fields = Object.entries(propertiesOf(input.published)) as [string, JsonSchema][];
    const required = requiredOf(input.published);
    const listedArguments = fields.map(([name, { description }]) => ({
      name,
      description: description as string | undefined,
      required: required.includes(name),
    }));

    const completers = completersFor(
      complete,
      fields.map(([name]) => name),
    );
    for (const [name, { enum: choices }] of fields) {
      if (!Array.isArray(choices) || completers.has(name)) continue;
      completers.set(name, (typed) => choices.map(String).filter((choice) => choice.startsWith(typed)));
    }
    return {
      key: about.name,
      outline: { listed: { ...about, arguments: listedArguments }, requirements },
      runnable: {
        handler: handler as AnyPrompt['handler'],
        repair: createRepair(input.json),
        validateInput: input.validate,
        completers,
      },
    };
  });
}
