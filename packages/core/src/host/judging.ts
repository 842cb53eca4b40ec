import type { CallOrigin, CallReport, ToolResult } from '@tenon/sdk';
import type { CallOptions } from '../pipeline/call-options.js';
import {
  type Judgement,
  judgeCall,
  judgeResult,
  type ProposedCall,
  type ResultJudgement,
} from '../pipeline/foreign.js';
import { judgeText, type MessageJudgement, reviewsResponses } from '../pipeline/texts.js';
import type { Runtime } from './runtime.js';

/** The guards and observers, for calls and texts that another program handles. */
export interface Judging {
  /** What the guards say of a call, to any program's tool. Nobody is asked, and no tool runs. */
  judge(call: ProposedCall, options?: CallOptions): Promise<Judgement>;
  /** What the result hooks make of a result that another program's tool gave. */
  judgeResult(call: ProposedCall, result: ToolResult, options?: CallOptions): Promise<ResultJudgement>;
  /** What the `onMessage` hooks make of a person's message to an agent. */
  judgeMessage(message: string, options?: CallOptions): Promise<MessageJudgement>;
  /** What the `onGatewayMessage` hooks make of a message that came by a channel. */
  judgeGatewayMessage(
    message: string,
    from: { channel: string; sender: string },
    options?: CallOptions,
  ): Promise<MessageJudgement>;
  /** What the `onResponse` hooks make of an agent's answer. */
  judgeResponse(response: string, options?: CallOptions): Promise<MessageJudgement>;
  /** Whether `judgeResponse` may change or refuse an answer, which must then not be shown as it comes. */
  reviewsResponses(): boolean;
  /** Tells observers of a call that was judged here and settled elsewhere. Judging alone tells them nothing. */
  announce(report: CallReport): void;
  /** Runs the session hooks for another program's session, whose start and end may reach different hosts. */
  announceSession(moment: 'start' | 'end', sessionId: string, origin: CallOrigin): Promise<void>;
}

export function judgingOf(runtime: Runtime): Judging {
  const { registry, calls } = runtime;
  return {
    judge: (call, options = {}) => judgeCall(calls, call, options),
    judgeResult: (call, result, options = {}) => judgeResult(calls, call, result, options),
    judgeMessage: (message, options = {}) => judgeText(calls, 'messages', message, options),
    judgeGatewayMessage: (message, { channel, sender }, options = {}) =>
      judgeText(calls, 'gatewayMessages', message, options, { channel, sender }),
    judgeResponse: (response, options = {}) => judgeText(calls, 'responses', response, options),
    reviewsResponses: () => reviewsResponses(registry.current),
    announce: (report) => calls.announce(report),
    announceSession: (moment, sessionId, origin) =>
      runtime.sessions.tell(moment === 'start' ? 'onSessionStart' : 'onSessionEnd', sessionId, origin),
  };
}
