import { createOpenAI } from '@ai-sdk/openai';
import type { Context, Recording } from '@tenon/sdk';
import { endpointOf, fetchWithoutRedirects } from './endpoint.js';
import { readFailure } from './failure.js';
import { waitToRetry } from './retry.js';
import { setCommand, settings } from './settings.js';

export async function transcribe({ data, mimeType }: Recording, ctx: Context): Promise<string> {
  if (data.length === 0) throw new Error('the recording is empty. Send one that has sound.');
  const endpoint = endpointOf('openai', ctx);
  const { transcriptionModel: model } = settings.read(ctx);
  const target = { endpoint, model, howToName: `run: ${setCommand('transcriptionModel', 'MODEL')}` };
  const openai = createOpenAI({
    baseURL: endpoint.baseUrl,
    apiKey: endpoint.apiKey ?? '',
    fetch: fetchWithoutRedirects,
  });
  const options = { audio: data, mediaType: plainType(mimeType), abortSignal: ctx.signal };
  for (let retries = 0; ; retries++) {
    try {
      return (await openai.transcription(model).doGenerate(options)).text.trim();
    } catch (error) {
      ctx.signal.throwIfAborted();
      await waitToRetry(readFailure(error), retries, target, ctx);
    }
  }
}

/** The API tells the format by the file's extension, which the SDK takes from the subtype. */
function plainType(mimeType: string): string {
  return mimeType
    .toLowerCase()
    .replace(/\s*;.*/, '')
    .replace(/\/(x-|vnd\.)/, '/')
    .replace(/\/wave$/, '/wav');
}
