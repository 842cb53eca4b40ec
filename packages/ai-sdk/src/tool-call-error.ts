import type { FinishedCall } from '@tenon/core';
import type { CallOutcome, ToolResult } from '@tenon/sdk';

export const textOf = ({ content }: ToolResult): string =>
  content.map((block) => (block.type === 'text' ? block.text : `[${block.type}]`)).join('\n');

/** A call that was denied or failed. The AI SDK gives its message to the model, and it to the program as a `tool-error`. */
export class ToolCallError extends Error {
  override readonly name = 'ToolCallError';
  readonly outcome: CallOutcome;
  readonly decidedBy: string | undefined;

  constructor({ result, outcome, decidedBy }: FinishedCall, options?: ErrorOptions) {
    super(textOf(result), options);
    this.outcome = outcome;
    this.decidedBy = decidedBy;
  }

  /** The AI SDK shows the model this, which by default would start with the class's name. */
  override toString(): string {
    return this.message;
  }
}
