// A guard that limits URLs must see where a redirect leads. So each is put to the guards as a call of its own, which
// sends nothing. Were that call to make the request, result hooks would see one response once for each redirect.
import { type ToolContext, toolError } from '@tenon/sdk';
import type { Hop } from './hop.js';
import type { Input } from './input.js';

/** The redirects that are with the guards. One leaves when it has come through them unchanged. */
const waiting = new Set<{ key: string }>();

const keyOf = ({ url, method, body }: Input, { sessionId, origin }: ToolContext) =>
  JSON.stringify([url, method, body, sessionId, origin.caller]);

export const isRedirectCheck = ({ origin }: ToolContext): boolean =>
  origin.via === 'plugin' && origin.client === '@tenon/plugin-http';

/** Throws unless the guards would let this request be made directly. */
export async function checkRedirect({ url, method, headers, body }: Hop, ctx: ToolContext): Promise<void> {
  const input = { url: url.href, method, headers: Object.fromEntries(headers), ...(body && { body }) };
  const check = { key: keyOf(input, ctx) };
  waiting.add(check);
  const { content } = await ctx.callTool('http_request', input);
  // Result hooks may have made anything of the result, so it gives only the reason.
  if (!waiting.delete(check)) return;
  const why = content.map((block) => (block.type === 'text' ? block.text : '')).join(' ');
  throw new Error(`it was redirected to ${url}, which was not followed. ${why}`);
}

export function confirmRedirect(input: Input, ctx: ToolContext): unknown {
  const key = keyOf(input, ctx);
  const check = [...waiting].find((one) => one.key === key);
  if (!check) return toolError('A hook would change that request. Make it directly.');
  waiting.delete(check);
  return 'The redirect may be followed.';
}
