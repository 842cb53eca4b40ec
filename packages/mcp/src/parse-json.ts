import { INVALID_REQUEST, isNestedTooDeep, MAX_NESTING_DEPTH, PARSE_ERROR } from './limits.js';

/** The value of a client's text, or the JSON-RPC error that refuses it. */
export function parseJson(text: string): { value?: unknown; error?: { code: number; message: string } } {
  if (isNestedTooDeep(text)) {
    const message = `The message is nested too deep: the limit is ${MAX_NESTING_DEPTH} levels.`;
    return { error: { code: INVALID_REQUEST, message } };
  }
  try {
    return { value: JSON.parse(text) };
  } catch {
    const message = 'The message is not JSON. Send each as one request body, or as one line on stdio.';
    return { error: { code: PARSE_ERROR, message } };
  }
}
