import type { ToolResult } from './content.js';
import type { CallOutcome } from './events.js';
import type { ToolRequest } from './message.js';
import type { Usage } from './provider.js';

/** What there is to show of a turn while it runs. Secrets are masked in it. */
export type TurnEvent =
  | { type: 'transcribed'; text: string }
  | { type: 'text'; text: string }
  | { type: 'tool-call'; request: ToolRequest }
  | { type: 'tool-result'; request: ToolRequest; result: ToolResult; outcome: CallOutcome; decidedBy?: string }
  | { type: 'compacted'; tokensBefore: number; tokensAfter: number };

/** `denied`: a hook refused the message. `step-limit`: the model still wanted tools after the last step allowed. */
export type TurnOutcome = 'done' | 'denied' | 'aborted' | 'step-limit' | 'failed';

export interface Reply {
  sessionId: string;
  outcome: TurnOutcome;
  /** The last thing that the agent said. */
  text: string;
  /** The cause and the fix, for any outcome but `done`. */
  reason?: string;
  usage: Usage;
}

/** A call that a guard wants the person to approve. */
export interface Approval {
  tool: string;
  /** With secrets masked. */
  input: Record<string, unknown>;
  reason: string;
  /** Fires if the turn ends first. */
  signal: AbortSignal;
}
