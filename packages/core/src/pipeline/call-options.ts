import type { CallOrigin, ElicitAnswer, JsonSchema, ToolCall } from '@tenon/sdk';
import type { Instance } from '../lifecycle/instance.js';
import type { Awaitable } from '../support/values.js';

/** A call that one or more guards want the person to approve. */
export interface AskRequest {
  call: ToolCall;
  /** `call.input` as plain JSON. A value that JSON has no form for, such as a RegExp, is text. */
  plainInput: ToolCall['input'];
  /** `plainInput` with credentials masked, for showing. A hook may have put one there. */
  maskedInput: ToolCall['input'];
  /** Every guard's reason, as one text. */
  reason: string;
  asks: { plugin: string; reason: string }[];
  /** Fires if the call is cancelled meanwhile. */
  signal: AbortSignal;
}

/** An answer that is not there yet: it ends the run as `input_required`, for the caller to start again once it is. */
export const SUSPEND: unique symbol = Symbol.for('tenon.suspend');

/** Only `true` approves. */
export type AskHandler = (request: AskRequest) => Awaitable<boolean | typeof SUSPEND>;

/** A form that a plugin wants the person to fill in. */
export interface ElicitRequest {
  key: string;
  message: string;
  requestedSchema: JsonSchema;
  signal: AbortSignal;
}

export type ElicitHandler = (
  request: ElicitRequest,
) => Awaitable<ElicitAnswer<Record<string, unknown>> | typeof SUSPEND>;

export interface Progress {
  progress: number;
  total?: number;
  message?: string;
}

export interface CallOptions extends Partial<CallOrigin> {
  signal?: AbortSignal;
  /** A cheaper `signal`: this is given the call as it starts. */
  onStart?: (call: { cancel(): void }) => void;
  sessionId?: string;
  /** Default: the project, or else the process's folder. */
  cwd?: string;
  /** Takes the place of the host's `onAsk`, for this call and those that it leads to. */
  onAsk?: AskHandler;
  /** Without it, `ctx.elicit` throws. */
  onElicit?: ElicitHandler;
  onProgress?: (progress: Progress) => void;
  /** For a run that starts again after `input_required`: the id of the first. */
  callId?: string;
}

export const MAX_CALL_DEPTH = 8;

/** What plugin code runs within, and so what its own `ctx.callTool` inherits. */
export interface CallScope {
  readonly signal: AbortSignal;
  /** How many calls enclose this code. */
  readonly depth: number;
  readonly options: CallOptions;
  /** The plugin whose `onInit` may be waiting for this code. */
  readonly starter: Instance | undefined;
}
