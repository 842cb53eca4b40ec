import type { Block, BlockContext } from './block.js';
import type { Message, ToolRequest } from './message.js';
import type { ListedTool } from './tool.js';

export interface ModelRequest {
  /** Default: the one in the config, or else the provider's `defaultModel`. */
  model?: string;
  system?: string;
  messages: readonly Message[];
  tools?: readonly ListedTool[];
}

export interface Usage {
  inputTokens: number;
  outputTokens: number;
}

/** `length`: the answer hit the model's limit. `context-overflow`: the request did, and has to be made smaller. */
export type FinishReason = 'stop' | 'tool-calls' | 'length' | 'filtered' | 'context-overflow';

export type ModelEvent =
  | { type: 'text'; text: string }
  | ({ type: 'tool-call' } & ToolRequest)
  | { type: 'finish'; reason: FinishReason; usage?: Usage; providerData?: unknown };

export interface Provider extends Block {
  /** The provider is refused until it has this key, which is when the fact `auth:provider:NAME` holds. */
  auth?: {
    /** The key, among the plugin's `credentials`, that `tenon login` sets. Make it optional in the schema. */
    credential: string;
    /** The vendor's usual variable. The credential has its value while none is stored. */
    env?: string;
  };
  defaultModel?: string;
  /** Ends with a `finish` event: a stream without one counts as cut off. Stops when `ctx.signal` fires. */
  stream(request: ModelRequest & { model: string | undefined }, ctx: BlockContext): AsyncIterable<ModelEvent>;
}

/**
 * Defines a source of model answers.
 *
 * @example
 * const parrot = defineProvider({
 *   name: 'parrot',
 *   description: 'Says the same each time.',
 *   async *stream() {
 *     yield { type: 'text', text: 'Hello.' };
 *     yield { type: 'finish', reason: 'stop' };
 *   },
 * });
 */
export function defineProvider(provider: Provider): Provider {
  return provider;
}
