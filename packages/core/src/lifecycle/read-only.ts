// A tool's `readOnlyHint` is its own word. What it does through the host can be held to that word.
import type { CallOptions, CallScope } from '../pipeline/call-options.js';
import { denial, HOST } from '../pipeline/refusal.js';
import { Run } from '../pipeline/run.js';
import type { Snapshot } from '../registry/snapshot.js';
import type { Instance } from './instance.js';

export interface ToolCallOptions extends CallOptions {
  /** The calls that the tool makes in turn may reach only tools with `readOnlyHint`, and may not change the memory. */
  readOnly?: boolean;
}

export const isReadOnly = ({ options }: CallScope): boolean => (options as ToolCallOptions).readOnly === true;

/** What to add to the options of a call that `caller` makes within a read-only one. */
export function heldToReading(name: string, scope: CallScope, caller: Instance, { tools }: Snapshot): ToolCallOptions {
  // A guard's calls are its own business, and not the tool's.
  if (scope instanceof Run && scope.target?.owner !== caller) return {};
  if (tools.find(name)?.outline.listed.annotations?.readOnlyHint === true) return { readOnly: true };
  const refusal = denial(HOST, `Only read-only tools may run in this mode, and ${name} is not one.`);
  return { onStart: (run) => (run as Run).interrupt(refusal) };
}
