// Uses the AI SDK's provider packages without `ai`, which is the part that runs tools, downloads and prints warnings.
import { isJSONObject, type LanguageModelV4CallOptions, TypeValidationError } from '@ai-sdk/provider';
import type { Context, ModelEvent, ModelRequest } from '@tenon/sdk';
import { Answer } from './answer.js';
import { endpointOf } from './endpoint.js';
import { cutOff, explain } from './explain.js';
import { isOverflow, readFailure } from './failure.js';
import { toPrompt } from './prompt.js';
import { waitToRetry } from './retry.js';
import { settings } from './settings.js';
import type { VendorName } from './vendors.js';

const DIALECTS = {
  anthropic: () => import('./dialects/anthropic.js'),
  'chat-completions': () => import('./dialects/chat-completions.js'),
};

// Resets the host's deadline for the next event, while the model reasons or writes a long call.
const STILL_HERE: ModelEvent = { type: 'text', text: '' };

export async function* stream(name: VendorName, request: ModelRequest, ctx: Context): AsyncGenerator<ModelEvent> {
  const { model: id } = request;
  const howToName = `pass --model MODEL, or run: tenon use provider ${name} --model MODEL`;
  if (!id) throw new Error(`it has no default model. To name one, ${howToName}`);
  const endpoint = endpointOf(name, ctx);
  const target = { endpoint, model: id, howToName };
  const { dialect } = await DIALECTS[endpoint.vendor.dialect]();
  const { maxOutputTokens, sendImages } = settings.read(ctx);
  const source = `${name}/${id}`;
  const options: LanguageModelV4CallOptions = {
    prompt: toPrompt(request, { dialect, source, sendImages }),
    tools: request.tools?.map(({ name, description, inputSchema }) => ({
      type: 'function',
      name,
      description,
      inputSchema,
    })),
    maxOutputTokens,
    abortSignal: ctx.signal,
  };

  for (let retries = 0; ; retries++) {
    const answer = new Answer(source);
    let contentType: string | undefined;
    let hasEndMark = false;
    try {
      const model = dialect.model(endpoint, id, () => {
        hasEndMark = true;
      });
      const { stream: parts, response } = await model.doStream(options);
      contentType = response?.headers?.['content-type'];
      for await (const part of parts) {
        if (part.type === 'error' && !isHarmless(part.error)) throw part.error;
        if (part.type === 'finish') {
          const { unified, raw } = part.finishReason;
          if (raw === 'error' || unified === 'interrupted' || (unified === 'error' && !hasEndMark)) break;
          return yield* answer.finish(part);
        }
        answer.add(part);
        yield part.type === 'text-delta' ? { type: 'text', text: part.delta } : STILL_HERE;
      }
    } catch (error) {
      ctx.signal.throwIfAborted();
      const failure = readFailure(error);
      // Text that has been shown cannot be taken back.
      if (answer.hasText) throw new Error(explain(failure, target));
      if (isOverflow(failure)) return yield { type: 'finish', reason: 'context-overflow' };
      await waitToRetry(failure, retries, target, ctx);
      yield STILL_HERE;
      continue;
    }
    if (answer.hasText || !/json|html/.test(contentType ?? '')) throw new Error(cutOff(endpoint.baseUrl));
    throw new Error(
      `${endpoint.baseUrl} sent ${contentType}, not a stream. Check the address, or ${endpoint.howToMove}`,
    );
  }
}

/** An event that the SDK does not know and that holds no part of the answer, or its own word for a missing end. */
function isHarmless(error: unknown): boolean {
  if (!TypeValidationError.isInstance(error))
    return error instanceof Error && /without a finish reason/.test(error.message);
  const { value } = error;
  return isJSONObject(value) && !['choices', 'delta', 'content_block', 'message', 'error'].some((key) => value[key]);
}
