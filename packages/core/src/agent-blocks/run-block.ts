// Runs a block's methods. Secrets are masked in all that goes in and all that comes out.
import type { BlockKind, Compaction, Message, ModelEvent, ModelRequest } from '@tenon/sdk';
import { DEFAULT_TIMEOUT_MS } from '../definition/outline.js';
import { type CallScope, MAX_CALL_DEPTH } from '../pipeline/call-options.js';
import { fail } from '../problems.js';
import { maskMessage } from '../settings/mask-message.js';
import type { Secrets } from '../settings/secrets.js';
import { StreamMasker } from '../settings/stream-masker.js';
import { BlockUse, readyBlock } from './block-use.js';
import type { BlockSources } from './handles.js';
import { checkedOutput } from './outputs.js';

async function begin(sources: BlockSources, kind: BlockKind, name: string, scope: CallScope): Promise<BlockUse> {
  const subject = `The ${kind} ${name}`;
  if (scope.depth >= MAX_CALL_DEPTH) {
    fail(
      'block_failed',
      `${subject} was not used: calls are nested over ${MAX_CALL_DEPTH} deep`,
      'Does it use itself?',
    );
  }
  const { instance, block } = await readyBlock(sources, kind, name, scope.starter);
  return new BlockUse(subject, instance, block, scope);
}

const maskAll = (messages: readonly Message[], secrets: Secrets) =>
  messages.map((message) => maskMessage(message, secrets));

function maskConversation({ messages, ...rest }: ModelRequest | Compaction, secrets: Secrets) {
  return { ...secrets.maskJson(rest), messages: maskAll(messages, secrets) };
}

function maskRequest({ tools, ...rest }: ModelRequest, secrets: Secrets) {
  // The tools are most of a request, and the same at every step.
  return { ...maskConversation(rest, secrets), ...(tools && { tools: tools.map((tool) => secrets.maskShared(tool)) }) };
}

function maskInput(kind: BlockKind, input: unknown, secrets: Secrets): unknown {
  // These two are handed live objects.
  if (kind === 'mode' || kind === 'channel') return input;
  return kind === 'compactor' ? maskConversation(input as Compaction, secrets) : secrets.maskJson(input);
}

export async function runBlock(
  sources: BlockSources,
  [kind, name, method]: [BlockKind, string, string],
  input: unknown,
  scope: CallScope,
): Promise<unknown> {
  const use = await begin(sources, kind, name, scope);
  const { secrets } = sources;
  // These two wait on the model and on tools, which have their own deadlines.
  const timeoutMs = kind === 'mode' || kind === 'compactor' ? Infinity : DEFAULT_TIMEOUT_MS;
  try {
    const output = checkedOutput(method, await use.call(method, maskInput(kind, input, secrets), timeoutMs));
    if (kind === 'channel') use.release();
    // What a mode has started through its `ctx` ends with its turn.
    else use.end(kind !== 'mode');
    return kind === 'compactor' ? maskAll(output as Message[], secrets) : secrets.maskJson(output);
  } catch (error) {
    use.end(false);
    throw use.wasAbortedWith(error) ? error : use.failure(error);
  }
}

/** A provider's events, which end with exactly one `finish`, or else with an error. */
export async function* streamFrom(
  sources: BlockSources,
  name: string,
  request: ModelRequest,
  scope: CallScope,
): AsyncGenerator<ModelEvent> {
  const use = await begin(sources, 'provider', name, scope);
  const { secrets } = sources;
  const masker = new StreamMasker(secrets);
  let events: AsyncIterator<unknown> | undefined;
  let hasFinished = false;
  try {
    const masked = secrets.isEmpty ? request : maskRequest(request, secrets);
    const stream = await use.call('stream', masked, DEFAULT_TIMEOUT_MS);
    const iterator = (stream as AsyncIterable<unknown> | undefined)?.[Symbol.asyncIterator]?.();
    if (!iterator) throw new TypeError('stream must be an async generator');
    events = iterator;
    while (!hasFinished) {
      const { done, value } = await use.run(() => iterator.next(), DEFAULT_TIMEOUT_MS);
      if (done) throw new Error('its answer was cut off before the end');
      const event = checkedOutput('stream', value) as ModelEvent;
      hasFinished = event.type === 'finish';
      const text = event.type === 'text' ? masker.push(event.text) : hasFinished ? masker.end() : '';
      if (text) yield { type: 'text', text };
      if (event.type !== 'text') yield secrets.maskJson(event);
    }
  } catch (error) {
    throw use.wasAbortedWith(error) ? error : use.failure(error);
  } finally {
    use.end(hasFinished);
    // Not awaited: a generator that is stuck would never answer.
    void Promise.resolve()
      .then(() => events?.return?.())
      .catch(() => {});
  }
}
