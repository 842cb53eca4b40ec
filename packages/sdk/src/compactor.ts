import type { Block, BlockContext } from './block.js';
import type { Message } from './message.js';
import type { ModelEvent, ModelRequest } from './provider.js';

export interface Compaction {
  messages: Message[];
  /** The size to get under. */
  targetTokens: number;
  /** The estimate that `targetTokens` is measured by. */
  countTokens(messages: readonly Message[]): number;
  /** Asks the model that the turn is using. Nothing of this is shown or recorded. */
  stream(request: Omit<ModelRequest, 'model'>): AsyncIterable<ModelEvent>;
}

export interface Compactor extends Block {
  /** Returns the messages that the model gets in their place. It must keep each tool request with its result. */
  compact(compaction: Compaction, ctx: BlockContext): Message[] | Promise<Message[]>;
}

/**
 * Defines how a conversation that has grown too long is made shorter. The transcript keeps all of it.
 *
 * @example
 * const lastTurn = defineCompactor({
 *   name: 'last-turn',
 *   description: 'Forgets all but the current turn.',
 *   compact: ({ messages }) => messages.slice(messages.findLastIndex(({ role }) => role === 'user')),
 * });
 */
export function defineCompactor(compactor: Compactor): Compactor {
  return compactor;
}
