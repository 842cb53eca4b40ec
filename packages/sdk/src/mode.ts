import type { Block, BlockContext } from './block.js';
import type { ToolResult } from './content.js';
import type { Message, ToolRequest } from './message.js';
import type { FinishReason } from './provider.js';
import type { ListedTool } from './tool.js';

/** One answer from the model. */
export interface Step {
  /** As the `onResponse` hooks left it. */
  text: string;
  toolCalls: ToolRequest[];
  finish: Exclude<FinishReason, 'context-overflow'>;
}

/** A person's message and all that follows from it. Whatever a mode does through it is shown and recorded. */
export interface Turn {
  /** What the person said, as the hooks left it. */
  readonly message: string;
  /** What the model would be sent now. */
  messages(): Message[];
  /**
   * Asks the model, compacting first if need be. A request of the last step that has no result yet gets an error.
   * It throws at the step limit, on an abort, and if the provider or an `onResponse` hook fails.
   */
  step(request?: { system?: string; tools?: readonly ListedTool[] }): Promise<Step>;
  /**
   * Answers a request by calling its tool through the pipeline. A tool that the step did not offer is refused.
   * With `readOnly`, the tool can in turn call only tools with `readOnlyHint`, and cannot change the memory.
   */
  runTool(request: ToolRequest, options?: { readOnly?: boolean }): Promise<ToolResult>;
  /** Answers a request with an error, and runs nothing. */
  decline(request: ToolRequest, reason: string): void;
  /** Replies without the model. The `onResponse` hooks see this too. */
  say(text: string): Promise<void>;
}

export interface Mode extends Block {
  run(turn: Turn, ctx: BlockContext): unknown;
}

/**
 * Defines how a turn is driven.
 *
 * @example
 * const talk = defineMode({ name: 'talk', description: 'Answers once, with no tools.', run: (turn) => turn.step() });
 */
export function defineMode(mode: Mode): Mode {
  return mode;
}
