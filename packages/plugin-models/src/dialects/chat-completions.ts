import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import type { Dialect } from './dialect.js';
import { fetchNotingEndMark } from './end-mark.js';
import { reasoningFields } from './reasoning-fields.js';

/** Transcripts keep Gemini's signatures under this name. */
const NAME = 'compatible';
const OPENAI_REASONING_MODEL = /^(o\d|gpt-([5-9]|\d\d+\.))/;

export const dialect: Dialect = {
  model({ baseUrl, apiKey }, id, onEndMark) {
    // OpenAI's reasoning models refuse `max_tokens`, and many other servers know nothing else.
    const isOpenAi = new URL(baseUrl).hostname === 'api.openai.com' || OPENAI_REASONING_MODEL.test(id);
    return createOpenAICompatible({
      name: NAME,
      baseURL: baseUrl,
      apiKey,
      fetch: fetchNotingEndMark(onEndMark),
      includeUsage: true,
      metadataExtractor: reasoningFields,
      transformRequestBody: ({ max_tokens, ...body }) => ({
        ...body,
        [isOpenAi ? 'max_completion_tokens' : 'max_tokens']: max_tokens,
      }),
    }).chatModel(id);
  },
  hasRichResults: false,
  alternates: true,
};
