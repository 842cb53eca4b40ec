// A tool's `readOnlyHint` is its own word. What it does through the host can be held to that word.
import type { CallOptions, CallScope } from '../pipeline/call-options.js';
import { denial, HOST } from '../pipeline/refusal.js';
import { Run } from '../pipeline/run.js';
import { fail } from '../problems.js';
import type { Snapshot } from '../registry/snapshot.js';
import type { Instance } from './instance.js';

export interface ToolCallOptions extends CallOptions {
  /** The calls that the tool makes in turn may reach only tools with `readOnlyHint`, and may not change the memory. */
  readOnly?: boolean;
}

/** Whether `caller` may only read within `scope`. What a guard does is its own business, and not the tool's. */
export function isHeld(scope: CallScope, caller: Instance): boolean {
  if ((scope.options as ToolCallOptions).readOnly !== true) return false;
  return !(scope instanceof Run) || scope.target?.owner === caller;
}

const refuse = async () =>
  fail('block_failed', 'The memory was not changed: this mode only reads', 'Use another mode.');
export const MEMORY_REFUSALS = { save: refuse, forget: refuse };

/** What to add to the options of a call that is made within a read-only one. */
export function heldToReading(name: string, { tools }: Snapshot): ToolCallOptions {
  if (tools.find(name)?.outline.listed.annotations?.readOnlyHint === true) return { readOnly: true };
  const refusal = denial(HOST, `Only read-only tools may run in this mode, and ${name} is not one.`);
  return { onStart: (run) => (run as Run).interrupt(refusal) };
}
