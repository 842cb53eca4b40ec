// Every tool call, from any interface, goes through the stages in this file, top to bottom.
//
//   find tool → entitlement → requirements → repair arguments → onToolInput* → validate
//   → onToolCall*                                                                             `judge`
//   → ask → handler → check output → onToolResult*                                            `perform`
//   → mask secrets, cap size → onEvent*                                                       `Calls`, for every outcome
//
// A stage ends a call by throwing a `Refusal`. Only real promises are awaited: most hooks return none.
import type { ToolResult } from '@tenon/sdk';
import type { Gate } from '../entitlement/gate.js';
import type { PluginContext } from '../lifecycle/context.js';
import { explain } from '../problems.js';
import type { Registry } from '../registry/registry.js';
import { checkRequirement } from '../requirements/check.js';
import type { Secrets } from '../settings/secrets.js';
import { copyValue } from '../support/copy.js';
import { type Awaitable, andThen } from '../support/values.js';
import { askThePerson } from './ask.js';
import type { AskHandler } from './call-options.js';
import { standIn } from './down-guards.js';
import { HOST, Refusal } from './refusal.js';
import type { Route, Target } from './route.js';
import type { Router } from './router.js';
import type { Run } from './run.js';
import { runHooks, type Stage } from './run-hooks.js';
import { runHandler, takeArguments, validateInput } from './run-tool.js';

export interface PipelineParts {
  registry: Registry;
  router: Router;
  gate: Gate;
  secrets: Secrets;
  onAsk: AskHandler | undefined;
}

/** Takes the arguments, and finds and starts all that the call goes through. */
export function findRoute(run: Run, args: unknown, { registry, router }: PipelineParts): Awaitable<Route> {
  run.call.input = takeArguments(run.call.name, args);
  run.throwIfInterrupted();
  return andThen(router.known(run) ?? run.wait(router.prepare(run)), (route) => {
    run.follow(route, registry.circumstances);
    return route;
  });
}

/** Takes a call as far as the guards' verdict. Their questions are left in `run.asks`. */
export async function judge(run: Run, args: unknown, parts: PipelineParts): Promise<Route> {
  const { call, asks } = run;
  const { registry } = parts;
  const found = findRoute(run, args, parts);
  const route = found instanceof Promise ? await found : found;
  // A tool that another program runs itself has no target here, and so no requirements or schema.
  const { target } = run;
  if (route.isPro) {
    const checked = checkEntitlement(run, target as Target, parts.gate);
    if (checked) await checked;
  }
  if (target) checkRequirements(target, registry);

  target?.tool.repair(call.input);
  const rewriting = runHooks(run, route.onToolInput, REWRITE);
  if (rewriting) await rewriting;

  const validated = target ? validateInput(run, target) : call.input;
  call.input = validated instanceof Promise ? await validated : validated;

  // From here on the input is final: the guards judge exactly what the handler gets.
  run.fixInput();
  if (route.downGuards.length > 0) asks.push(...standIn(call, route.downGuards));
  if (target?.tool.ask) asks.push({ plugin: HOST, reason: target.tool.ask(call.input) });
  const judging = runHooks(run, route.onToolCall, JUDGE);
  if (judging) await judging;
  return route;
}

/** Takes a judged call on to its result, which is not yet masked or capped. */
export function perform(run: Run, route: Route, { onAsk, secrets }: PipelineParts): Awaitable<ToolResult> {
  const asking = run.asks.length > 0 ? askThePerson(run, run.options.onAsk ?? onAsk, secrets) : undefined;
  return andThen(asking, () => {
    run.verdict = 'allow';
    return andThen(runHandler(run, run.target as Target), (result) => review(run, route, result));
  });
}

/** Has the result hooks look at a result. */
export function review(run: Run, route: Route, given: ToolResult): Awaitable<ToolResult> {
  if (route.onToolResult.length === 0) return given;
  let result = given;
  const reviewing = runHooks<'onToolResult'>(run, route.onToolResult, {
    show(ctx) {
      ctx.call = run.copyOfCall();
      ctx.result = copyValue(result);
    },
    take(answer) {
      if (answer.verdict === 'rewrite') result = answer.result;
    },
  });
  return andThen(reviewing, () => result);
}

function checkEntitlement(run: Run, { owner }: Target, gate: Gate): Awaitable<undefined> {
  const found = gate.refusalFor(owner.plugin, run.call.name);
  return andThen(found instanceof Promise ? run.wait(found) : found, (refusal) => {
    if (refusal) throw new Refusal('unavailable', explain(refusal));
    return undefined;
  });
}

function showCall(ctx: PluginContext, run: Run): void {
  ctx.call = run.copyOfCall();
}

const REWRITE: Stage<'onToolInput'> = {
  show: showCall,
  take(answer, { call, target }) {
    if (answer.verdict !== 'rewrite') return;
    call.input = answer.input;
    target?.tool.repair(call.input);
  },
};

const JUDGE: Stage<'onToolCall'> = {
  show: showCall,
  take(answer, { asks }, plugin) {
    if (answer.verdict === 'ask') asks.push({ plugin, reason: answer.reason });
  },
};

function checkRequirements({ outline, owner }: Target, { current }: Registry): void {
  const settings = current.unmetSettings(owner.plugin);
  if (!outline.requirements && settings.length === 0) return;
  const unmet = (outline.requirements ?? [])
    .filter(({ optional }) => !optional)
    .flatMap((requirement) => checkRequirement(requirement, current, outline.listed.name) ?? []);
  const reasons = [...settings, ...unmet].map(explain);
  if (reasons.length > 0) throw new Refusal('unavailable', reasons.join('\n'));
}
