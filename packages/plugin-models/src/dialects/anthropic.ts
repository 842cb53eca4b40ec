import { createAnthropic } from '@ai-sdk/anthropic';
import { fetchWithoutRedirects } from '../endpoint.js';
import type { Dialect } from './dialect.js';

const CACHED = { anthropic: { cacheControl: { type: 'ephemeral' } } };

export const dialect: Dialect = {
  model({ baseUrl, apiKey = '' }, id) {
    // Anthropic's own clients take the address without `/v1`, and the AI SDK takes it with.
    const baseURL = baseUrl.endsWith('/v1') ? baseUrl : `${baseUrl}/v1`;
    return createAnthropic({ baseURL, apiKey, fetch: fetchWithoutRedirects })(id);
  },
  hasRichResults: true,
  alternates: false,
  adapt(prompt) {
    for (const message of prompt) {
      // The tools and the system prompt are one cached prefix, and the conversation so far is another.
      if (message.role === 'system' || message === prompt.at(-1)) message.providerOptions = CACHED;
      if (message.role === 'system') continue;
      // A session may have begun with a provider whose ids have other characters.
      for (const part of message.content) {
        if ('toolCallId' in part) part.toolCallId = part.toolCallId.replace(/[^\w-]/g, '_');
      }
    }
  },
};
