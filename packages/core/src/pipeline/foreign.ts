// The pipeline's stages, for the calls of other programs.
import type { CallReport, ToolAnnotations, ToolResult } from '@tenon/sdk';
import type { Instance } from '../lifecycle/instance.js';
import type { AdaptedSchema } from '../schema/adapter.js';
import { maskResult } from '../settings/mask-result.js';
import { sameJson } from '../support/json.js';
import type { AskRequest, CallOptions } from './call-options.js';
import type { Calls } from './calls.js';
import { findRoute, judge, review } from './pipeline.js';
import { errorResult } from './results.js';
import type { Target } from './route.js';

export interface ProposedCall {
  name: string;
  input?: unknown;
  annotations?: ToolAnnotations;
  /** Whether the tool is another program's. Default: if the host has none of that name. */
  foreign?: boolean;
}

/** The guards' answer. `call.input` is the input as they rewrote and judged it. */
export interface Judgement extends CallReport {
  /** Why the call was refused, or why the person is to be asked. */
  reason?: string;
  asks: AskRequest['asks'];
}

export interface ResultJudgement extends CallReport {
  /** What the model may see: the result as hooks rewrote it, masked; or why it is withheld. */
  result: ToolResult;
  changed: boolean;
}

/** Another program's tool, to be run under the host's guards. */
export interface LentTool {
  name: string;
  annotations?: ToolAnnotations;
  /** Checks the input after hooks have rewritten it, as a Standard Schema does. */
  validate?: AdaptedSchema['validate'];
  handler(input: Record<string, unknown>, ctx: { signal: AbortSignal }): unknown;
}

export async function judgeCall(calls: Calls, proposed: ProposedCall, options: CallOptions): Promise<Judgement> {
  const { name, input, annotations = {}, foreign } = proposed;
  const { registry, secrets } = calls.parts;
  let asks: Judgement['asks'] = [];
  const passage = (foreign ?? !registry.current.tools.claimTo(name)) ? 'before' : 'own';
  const { refusal, ...report } = await calls.attempt(name, options, passage, async (run) => {
    run.call.annotations = annotations;
    await judge(run, input, calls.parts);
    asks = run.asks.map(({ plugin, reason }) => ({ plugin, reason: secrets.maskText(reason, plugin) }));
    run.verdict = asks.length > 0 ? 'ask' : 'allow';
    run.decidedBy = asks[0]?.plugin;
  });
  const reason = refusal ?? asks.map((ask) => ask.reason).join('\n');
  return { ...report, asks, ...(reason && { reason }) };
}

export async function judgeResult(
  calls: Calls,
  { name, input, annotations = {} }: ProposedCall,
  given: ToolResult,
  options: CallOptions,
): Promise<ResultJudgement> {
  const { secrets } = calls.parts;
  let result = given;
  const { refusal, ...report } = await calls.attempt(name, options, 'after', async (run) => {
    run.call.annotations = annotations;
    result = await review(run, await findRoute(run, input, calls.parts), given);
    if (!secrets.isEmpty) result = maskResult(result, secrets, undefined);
  });
  if (refusal === undefined) return { ...report, result, changed: !sameJson(result, given) };
  const why = report.outcome === 'withheld' ? refusal : `The tool did run, but its result is withheld. ${refusal}`;
  return { ...report, outcome: 'withheld', result: errorResult(why), changed: true };
}

/** `owner` is the host's own plugin, which answers for a tool that belongs to none. */
export function targetFor({ name, annotations, validate, handler }: LentTool, owner: Instance): Target {
  return {
    owner,
    outline: { listed: { name, annotations, description: '', inputSchema: { type: 'object' } } },
    tool: {
      handler,
      repair: (input) => input,
      validateInput: validate ?? ((value) => ({ value })),
      validateOutput: undefined,
      // The other program sets its own limit. This is the most that a timer takes.
      timeoutMs: 2 ** 31 - 1,
    },
  };
}
