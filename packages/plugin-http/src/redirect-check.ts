// A guard that limits URLs must see where a redirect leads. So each is put to the guards as a call of its own, which
// sends nothing. Were that call to make the request, result hooks would see one response once for each redirect.
import { type ToolContext, toolError } from '@tenon/sdk';
import type { Hop } from './hop.js';
import type { Input } from './input.js';

const beingChecked = new Set<Input>();

export const isRedirectCheck = ({ origin }: ToolContext): boolean =>
  origin.via === 'plugin' && origin.client === '@tenon/plugin-http';

/** Throws unless the guards would let this request be made directly. */
export async function checkRedirect({ url, method, headers, body }: Hop, ctx: ToolContext): Promise<void> {
  const input = { url: url.href, method, headers: Object.fromEntries(headers), ...(body && { body }) };
  beingChecked.add(input);
  const { isError, content } = await ctx.callTool('http_request', input).finally(() => beingChecked.delete(input));
  const why = content.map((block) => (block.type === 'text' ? block.text : '')).join(' ');
  if (isError) throw new Error(`it was redirected to ${url}, which was not followed. ${why}`);
}

export function confirmRedirect({ url, method, body }: Input): unknown {
  const isAsJudged = [...beingChecked].some((hop) => hop.url === url && hop.method === method && hop.body === body);
  return isAsJudged
    ? 'The redirect may be followed.'
    : toolError('A hook would change that request. Make it directly.');
}
