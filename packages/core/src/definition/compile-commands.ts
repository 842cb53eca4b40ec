import type { AnyCommand, Problem } from '@tenon/sdk';
import * as v from 'valibot';
import { z } from 'zod';
import { flagName } from '../commands/flag-name.js';
import { requirementList } from '../requirements/format.js';
import type { AdaptedSchema } from '../schema/adapter.js';
import { asOneObject } from '../schema/as-one-object.js';
import { propertiesOf } from '../schema/keywords.js';
import { createRepair, type Repair } from '../schema/repair.js';
import { checkShape, closedObject } from '../support/shape.js';
import { publish, refused } from './compile-blocks.js';
import type { CommandOutline } from './outline.js';

export interface RunnableCommand {
  handler: NonNullable<AnyCommand['handler']>;
  repair: Repair;
  validateInput: AdaptedSchema['validate'];
}

// Every command has these flags already.
const TAKEN_FLAGS = ['help', 'json', 'project', 'trust', 'version'];
const MAX_LEVELS = 4;

const commandShape = closedObject({
  name: v.pipe(v.string(), v.regex(/^[a-z][a-z0-9-]{0,63}$/, 'must be lower-case letters, digits or "-"')),
  description: v.string(),
  inputSchema: v.optional(v.unknown()),
  positionals: v.optional(v.array(v.string()), []),
  requirements: v.optional(requirementList, []),
  subcommands: v.optional(v.array(v.unknown()), []),
  handler: v.optional(v.function()),
});

/** Checks and prepares a plugin's commands. A bad one costs only itself. They are keyed by their words. */
export function compileCommands(definitions: readonly unknown[]) {
  const problems: Problem[] = [];
  const runnable = new Map<string, RunnableCommand>();

  const compileLevel = (level: readonly unknown[], above: string[]): CommandOutline[] => {
    const outlines: CommandOutline[] = [];
    level.forEach((definition, index) => {
      try {
        if (above.length >= MAX_LEVELS) throw new Error(`it is nested more than ${MAX_LEVELS} levels deep`);
        const { outline, subcommands, code } = compileCommand(definition);
        if (outlines.some(({ name }) => name === outline.name)) throw new Error('an earlier one has the same name');
        const words = [...above, outline.name];
        if (code) runnable.set(words.join(' '), code);
        outlines.push({ ...outline, subcommands: compileLevel(subcommands, words) });
      } catch (error) {
        problems.push(refused('command', definition, index, error));
      }
    });
    return outlines;
  };
  return { outlines: compileLevel(definitions, []), problems, runnable };
}

function compileCommand(definition: unknown) {
  const checked = checkShape(commandShape, definition, 'it');
  if (checked.mismatch) throw new Error(checked.mismatch.message);
  const { inputSchema = z.object({}), handler, subcommands, ...about } = checked.value;
  if (!handler && subcommands.length === 0) throw new Error('it needs a handler or subcommands');

  const input = publish(inputSchema, 'input', asOneObject);
  checkFields(propertiesOf(input.published), about.positionals);
  const outline = JSON.parse(JSON.stringify({ ...about, inputSchema: input.published, runs: handler !== undefined }));
  const code = handler && { handler, repair: createRepair(input.json), validateInput: input.validate };
  return { outline: outline as CommandOutline, subcommands, code };
}

function checkFields(fields: Record<string, unknown>, positionals: readonly string[]): void {
  positionals.forEach((name, index) => {
    const field = fields[name] as { type?: unknown } | undefined;
    if (!field) throw new Error(`its positional "${name}" is not a field of its inputSchema`);
    if (field.type === 'array' && index < positionals.length - 1)
      throw new Error('only its last positional can be a list');
  });
  const taken = new Map(TAKEN_FLAGS.map((flag) => [flag, "a flag of Tenon's own"]));
  for (const [name, field] of Object.entries(fields)) {
    if (!/^[A-Za-z]([_-]?[A-Za-z0-9])*$/.test(name))
      throw new Error(`its field "${name}" cannot be the name of a flag`);
    if (positionals.includes(name)) continue;
    const isSwitch = (field as { type?: unknown }).type === 'boolean';
    for (const flag of [flagName(name), ...(isSwitch ? [`no-${flagName(name)}`] : [])]) {
      if (taken.has(flag)) throw new Error(`--${flag} is ${taken.get(flag)}`);
      taken.set(flag, `the flag of both "${name}" and another field`);
    }
  }
}
