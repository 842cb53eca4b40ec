import type { Endpoint } from './endpoint.js';
import { type Failure, isOutOfCredit } from './failure.js';
import { setCommand } from './settings.js';

const MAX_QUOTED_CHARS = 500;

/** What was asked of an endpoint. */
export interface Target {
  endpoint: Endpoint;
  model: string;
  /** How the person names another model. */
  howToName: string;
}

/** The cause and the fix, in words that follow "The provider NAME failed: ". */
export function explain(failure: Failure, target: Target): string {
  const { baseUrl, howToMove, apiKey } = target.endpoint;
  const { status, code } = failure;
  // Before the cut, which could leave a part of the key that masking would miss.
  const keyless = apiKey && apiKey.length >= 8 ? failure.message.replaceAll(apiKey, '[masked]') : failure.message;
  const words = keyless
    .replace(/\s+/g, ' ')
    .slice(0, MAX_QUOTED_CHARS)
    .replace(/[. ]+$/, '');
  if (status === undefined && code !== undefined) {
    const cause =
      code === 'ECONNREFUSED'
        ? `nothing is listening at ${baseUrl}`
        : `${baseUrl} cannot be reached (${words || code})`;
    return `${cause}. Check that the server is running and the network is up, or ${howToMove}`;
  }
  if (status === undefined) return `the request to ${baseUrl} failed: ${words}. Try again.`;
  if (status < 300)
    return code ? cutOff(baseUrl) : `${baseUrl} did not answer as this API does. Check the address, or ${howToMove}`;
  // Vendors quote a part of the key that they refuse.
  const quoted = status === 401 || !words ? '' : `: ${words}`;
  return `${baseUrl} answered ${status}${quoted}. ${fixFor(status, failure, target)}`;
}

export const cutOff = (baseUrl: string): string => `the answer from ${baseUrl} was cut off before the end. Try again.`;

function fixFor(status: number, failure: Failure, { endpoint, model, howToName }: Target): string {
  const { name, vendor, howToMove, howToRekey } = endpoint;
  if (isOutOfCredit(failure)) return 'The account is out of credit: add some, or use another provider.';
  if (status < 400) return `Redirects are not followed. To use the new address, ${howToMove}`;
  if (status === 401) {
    return vendor.keyVariable
      ? `The key was refused. ${howToRekey}`
      : `It wants a key, and ${name} sends none. Use the provider openai, with OPENAI_BASE_URL and OPENAI_API_KEY.`;
  }
  if (status === 429) return 'That is a rate limit: try again later.';
  if (/\b(images?|image_url|vision|multimodal)\b/i.test(failure.message)) {
    return `If the model takes no images, run: ${setCommand('sendImages', 'false')}`;
  }
  if (status === 403) return `Check that the key may use the model "${model}".`;
  if (status === 404 || status === 405) {
    const ending = vendor.dialect === 'anthropic' ? '' : ', which usually ends in /v1';
    return `If it has no model "${model}", ${howToName}\nIf the address is wrong${ending}, ${howToMove}`;
  }
  if (status === 413) return 'The request is too large for it: send less.';
  return status >= 500
    ? 'The fault is at that end: try again later.'
    : `If "${model}" is the wrong model for this, ${howToName}`;
}
