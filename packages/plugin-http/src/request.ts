import { type Content, type ToolContext, toolError } from '@tenon/sdk';
import { fetch } from 'undici';
import { agentFor } from './agent.js';
import { firstHop, type Hop, nextHop, REDIRECTS } from './hop.js';
import type { Input } from './input.js';
import { checkRedirect, confirmRedirect, isRedirectCheck } from './redirect-check.js';
import { resultFor } from './response.js';
import type { HttpSettings } from './settings.js';

const MAX_REDIRECTS = 10;

export async function request(input: Input, settings: HttpSettings, ctx: ToolContext): Promise<unknown> {
  if (isRedirectCheck(ctx)) return confirmRedirect(input, ctx);
  let timeLeft = settings.timeoutMs;
  let deadline: AbortSignal | undefined;
  try {
    let hop = firstHop(input);
    for (let redirects = 0; ; redirects++) {
      // The clock stands still while the guards, and perhaps the person, decide.
      const startedAt = Date.now();
      deadline = AbortSignal.timeout(Math.max(0, timeLeft));
      const answer = await send(hop, settings, AbortSignal.any([ctx.signal, deadline]));
      if ('result' in answer) return answer.result;
      timeLeft -= Date.now() - startedAt;
      deadline = undefined;
      if (redirects === MAX_REDIRECTS) throw new Error(`it was redirected more than ${MAX_REDIRECTS} times.`);
      hop = answer.next;
      await checkRedirect(hop, ctx);
    }
  } catch (error) {
    if (deadline?.aborted) return toolError(`The request timed out after ${settings.timeoutMs} ms.`);
    return toolError(`The request failed: ${rootCause(error)}`);
  }
}

async function send(
  hop: Hop,
  { allowHosts, maxBytes }: HttpSettings,
  signal: AbortSignal,
): Promise<{ result: Content } | { next: Hop }> {
  const { url, ...init } = hop;
  const dispatcher = agentFor(url, allowHosts);
  try {
    const response = await fetch(url, { ...init, dispatcher, signal, redirect: 'manual' });
    const location = REDIRECTS.has(response.status) ? response.headers.get('location') : null;
    if (location === null) return { result: await resultFor(response, maxBytes) };
    return { next: nextHop(hop, response.status, location) };
  } finally {
    await dispatcher.destroy();
  }
}

/** `fetch` says only "fetch failed", and keeps the reason in `cause`. */
function rootCause(error: unknown): string {
  if (error instanceof AggregateError) return error.errors.map(rootCause).join('; ');
  if (!(error instanceof Error)) return String(error);
  return error.cause instanceof Error ? rootCause(error.cause) : error.message;
}
