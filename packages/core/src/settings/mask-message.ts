import type { Message } from '@tenon/sdk';
import { maskResult } from './mask-result.js';
import type { Secrets } from './secrets.js';

/** Masks what a message says, and leaves alone what makes it valid: a credential may well be the word "assistant". */
export function maskMessage<Given extends Message>(message: Given, secrets: Secrets): Given {
  const fields = Object.entries(message).map(([key, value]) => {
    if (key === 'role') return [key, value];
    return [key, key === 'result' ? maskResult(value, secrets, undefined) : secrets.maskJson(value)];
  });
  return Object.fromEntries(fields);
}
