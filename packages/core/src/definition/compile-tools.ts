import type { AnyTool } from '@tenon/sdk';
import * as v from 'valibot';
import { requirementList } from '../requirements/format.js';
import type { AdaptedSchema } from '../schema/adapter.js';
import { asOneObject } from '../schema/as-one-object.js';
import { createRepair, type Repair } from '../schema/repair.js';
import { closedObject, milliseconds, nonEmptyString } from '../support/shape.js';
import { compileBlocks, publish } from './compile-blocks.js';
import { DEFAULT_TIMEOUT_MS, type ToolOutline, type ToolSetOutline } from './outline.js';

export interface RunnableTool {
  handler: AnyTool['handler'];
  repair: Repair;
  validateInput: AdaptedSchema['validate'];
  validateOutput: AdaptedSchema['validate'] | undefined;
  timeoutMs: number;
  /** Why the person must approve each call, for a tool of the host's own. */
  ask?: (input: Record<string, unknown>) => string;
}

export interface ToolSet extends ToolSetOutline {
  runnable: Map<string, RunnableTool>;
}

const hint = v.optional(v.boolean());

const toolShape = closedObject({
  name: v.pipe(v.string(), v.regex(/^[A-Za-z0-9_-]{1,64}$/, 'must be 1 to 64 letters, digits, "_" or "-"')),
  title: v.optional(v.string()),
  description: v.string(),
  inputSchema: v.nonOptional(v.unknown()),
  outputSchema: v.optional(v.unknown()),
  annotations: v.optional(
    closedObject({
      title: v.optional(v.string()),
      readOnlyHint: hint,
      destructiveHint: hint,
      idempotentHint: hint,
      openWorldHint: hint,
    }),
  ),
  requirements: v.optional(requirementList),
  timeoutMs: v.optional(milliseconds, DEFAULT_TIMEOUT_MS),
  group: v.optional(nonEmptyString),
  handler: v.function(),
});

export function compileTools(definitions: readonly unknown[]): ToolSet {
  const { outlines, ...rest } = compileBlocks('tool', toolShape, definitions, (tool, definition) => {
    const { name, title, description, annotations, group, requirements, timeoutMs, handler } = tool;
    const input = publish(tool.inputSchema, 'input', asOneObject);
    const output = tool.outputSchema === undefined ? undefined : publish(tool.outputSchema, 'output', (json) => json);
    const listed = {
      name,
      title,
      description,
      inputSchema: input.published,
      outputSchema: output?.published,
      annotations,
    };
    const runnable: RunnableTool = {
      handler: (handler as AnyTool['handler']).bind(definition),
      repair: createRepair(input.json),
      validateInput: input.validate,
      validateOutput: output?.validate,
      timeoutMs,
    };
    return { key: name, outline: { listed, group, requirements } as ToolOutline, runnable };
  });
  return { tools: outlines, ...rest };
}
