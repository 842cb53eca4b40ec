import type { CallOptions } from '@tenon/core';
import type { ToolExecutionOptions } from 'ai';

/** What goes with each call. `client` is `ai-sdk` unless given. */
export type ToolOptions = Pick<CallOptions, 'sessionId' | 'caller' | 'client' | 'cwd' | 'onAsk' | 'onElicit'>;

export function callOptions(options: ToolOptions, { abortSignal }: ToolExecutionOptions<unknown>): CallOptions {
  return { ...options, client: options.client ?? 'ai-sdk', signal: abortSignal };
}
