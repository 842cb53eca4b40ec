// Reads whatever the AI SDK throws or streams as an error into one shape.
import { APICallError, isJSONObject, TypeValidationError } from '@ai-sdk/provider';

export interface Failure {
  /** The HTTP status, or the one that an error inside a stream stands for. */
  status?: number;
  /** The system's code, such as ECONNREFUSED, if the connection failed. */
  code?: string;
  /** The endpoint's own words. */
  message: string;
  /** The whole error, with its type and code. */
  body: string;
  headers?: Record<string, string>;
}

// Anthropic's names for errors that can come after the stream has begun.
const STATUS_OF_TYPE: Record<string, number> = { rate_limit_error: 429, api_error: 500, overloaded_error: 529 };

const OVERFLOW = new RegExp(
  [
    'prompt is too long|exceed context limit|request_too_large', // Anthropic
    'context_length_exceeded|exceeds the context window', // OpenAI
    'maximum context length', // OpenAI, OpenRouter, vLLM
    'exceed_context_size_error|exceeds the available context size|context size has been exceeded', // llama.cpp
    'exceeds the context length|exceeded max context length', // Ollama
    'greater than the context length', // LM Studio
    'exceeds the maximum number of tokens allowed', // Gemini
  ].join('|'),
  'i',
);

export function readFailure(error: unknown): Failure {
  if (APICallError.isInstance(error)) {
    const { statusCode: status, responseBody: body = '', responseHeaders: headers } = error;
    const cause = rootCause(error);
    const code = 'code' in cause ? String(cause.code) : undefined;
    return { status, code, headers, body, message: messageIn(parsed(body)) || cause.message };
  }
  if (error instanceof Error && !TypeValidationError.isInstance(error)) return { message: error.message, body: '' };
  const value = TypeValidationError.isInstance(error) ? error.value : error;
  const body = JSON.stringify(value) ?? '';
  const { code, type } = isJSONObject(value) ? value : { code: undefined, type: undefined };
  const status = typeof code === 'number' ? code : STATUS_OF_TYPE[String(type)];
  return { status, body, message: messageIn(value) || `it sent what cannot be read: ${body}` };
}

/** A rate limit also speaks of tokens, and a shorter request is not its cure. */
export const isOverflow = ({ status, body }: Failure): boolean => status !== 429 && OVERFLOW.test(body);

export const isOutOfCredit = ({ status, body }: Failure): boolean =>
  status === 402 || /insufficient_quota|credit balance is too low/.test(body);

function rootCause(error: Error): Error {
  return error.cause instanceof Error ? rootCause(error.cause) : error;
}

function parsed(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    // A proxy's page of HTML says no more than its status.
    return body.trimStart().startsWith('<') ? undefined : body;
  }
}

/** Compatible servers put their words in any of several places. */
function messageIn(value: unknown): string | undefined {
  if (typeof value === 'string') return value;
  if (Array.isArray(value)) return messageIn(value[0]);
  return isJSONObject(value) ? messageIn(value.error ?? value.message ?? value.detail ?? value.msg) : undefined;
}
