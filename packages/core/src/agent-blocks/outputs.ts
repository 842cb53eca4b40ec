// What each block's methods may return. Other plugins and stored records rely on these shapes.
import * as v from 'valibot';
import { checkedResult } from '../pipeline/results.js';
import { checkShape, nonEmptyString } from '../support/shape.js';

const note = v.object({
  id: nonEmptyString,
  title: v.optional(v.string()),
  text: v.string(),
  tags: v.optional(v.array(v.string())),
  updatedAt: v.optional(v.string()),
});

const request = { id: nonEmptyString, name: v.string(), input: v.optional(v.unknown()) };
const providerData = v.optional(v.unknown());

export const messageShape = v.variant('role', [
  v.object({ role: v.literal('user'), text: v.string() }),
  v.object({ role: v.literal('assistant'), text: v.string(), toolCalls: v.array(v.object(request)), providerData }),
  v.object({
    role: v.literal('tool'),
    callId: v.string(),
    name: v.string(),
    result: v.pipe(v.unknown(), v.transform(checkedResult)),
  }),
]);

const modelEvent = v.variant('type', [
  v.object({ type: v.literal('text'), text: v.string() }),
  v.object({ type: v.literal('tool-call'), ...request }),
  v.object({
    type: v.literal('finish'),
    reason: v.picklist(['stop', 'tool-calls', 'length', 'filtered', 'context-overflow']),
    usage: v.optional(v.object({ inputTokens: v.number(), outputTokens: v.number() })),
    providerData,
  }),
]);

const OUTPUTS: Record<string, v.GenericSchema> = {
  stream: modelEvent,
  run: v.pipe(
    v.unknown(),
    v.transform(() => undefined),
  ),
  compact: v.array(messageShape),
  transcribe: v.string(),
  recall: v.array(note),
  save: note,
  forget: v.boolean(),
  start: v.optional(v.string()),
};

/** Throws unless `value` is what the method may return or, for a stream, yield. */
export function checkedOutput(method: string, value: unknown): unknown {
  const checked = checkShape(OUTPUTS[method] ?? v.never(), value, 'it');
  if (checked.mismatch) throw new TypeError(`in what ${method} gave, ${checked.mismatch.message}`);
  return checked.value;
}
