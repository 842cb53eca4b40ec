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
import { explain } from '../problems.js';
import type { Registry } from '../registry/registry.js';
import { checkRequirement } from '../requirements/check.js';
import type { Secrets } from '../settings/secrets.js';
import { type Awaitable, andThen } from '../support/values.js';
import { askThePerson } from './ask.js';
import type { AskHandler } from './call-options.js';
import { standIn } from './down-guards.js';
import { denial, HOST, Refusal } from './refusal.js';
import type { Route, Target } from './route.js';
import type { Router } from './router.js';
import type { Run } from './run.js';
import { runHook } from './run-hook.js';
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
  const target = route.target ?? run.lent;
  if (route.isPro) {
    const checked = checkEntitlement(run, target as Target, parts.gate);
    if (checked) await checked;
  }
  if (target) checkRequirements(target, registry);

  target?.tool.repair(call.input);
  for (const link of route.onToolInput) {
    let answer = runHook<'onToolInput'>(run, link);
    if (answer instanceof Promise) answer = await answer;
    if (answer.verdict === 'deny') throw denial(link.instance.plugin.id, answer.reason);
    if (answer.verdict === 'rewrite') {
      call.input = answer.input;
      target?.tool.repair(call.input);
    }
  }

  const validated = target ? validateInput(run, target) : call.input;
  call.input = validated instanceof Promise ? await validated : validated;

  // From here on the input is final: the guards judge exactly what the handler gets.
  if (route.downGuards.length > 0) asks.push(...standIn(call, route.downGuards));
  if (target?.tool.ask) asks.push({ plugin: HOST, reason: target.tool.ask(call.input) });
  for (const link of route.onToolCall) {
    let answer = runHook<'onToolCall'>(run, link);
    if (answer instanceof Promise) answer = await answer;
    if (answer.verdict === 'deny') throw denial(link.instance.plugin.id, answer.reason);
    if (answer.verdict === 'ask') asks.push({ plugin: link.instance.plugin.id, reason: answer.reason });
  }
  return route;
}

/** Takes a judged call on to its result, which is not yet masked or capped. */
export async function perform(
  run: Run,
  route: Route,
  target: Target,
  { onAsk, secrets }: PipelineParts,
): Promise<ToolResult> {
  if (run.asks.length > 0) await askThePerson(run, run.options.onAsk ?? onAsk, secrets);
  run.verdict = 'allow';

  const handled = runHandler(run, target);
  const result = handled instanceof Promise ? await handled : handled;
  return route.onToolResult.length > 0 ? review(run, route, result) : result;
}

/** Has the result hooks look at a result. */
export async function review(run: Run, route: Route, given: ToolResult): Promise<ToolResult> {
  let result = given;
  for (const link of route.onToolResult) {
    let answer = runHook<'onToolResult'>(run, link, result);
    if (answer instanceof Promise) answer = await answer;
    if (answer.verdict === 'rewrite') result = answer.result;
  }
  return result;
}

function checkEntitlement(run: Run, { owner }: Target, gate: Gate): Awaitable<undefined> {
  const found = gate.refusalFor(owner.plugin, run.call.name);
  return andThen(found instanceof Promise ? run.wait(found) : found, (refusal) => {
    if (refusal) throw new Refusal('unavailable', explain(refusal));
    return undefined;
  });
}

function checkRequirements({ outline, owner }: Target, { current }: Registry): void {
  const settings = current.unmetSettings(owner.plugin);
  if (!outline.requirements && settings.length === 0) return;
  const unmet = (outline.requirements ?? [])
    .filter(({ optional }) => !optional)
    .flatMap((requirement) => checkRequirement(requirement, current, outline.listed.name) ?? []);
  const reasons = [...settings, ...unmet].map(explain);
  if (reasons.length > 0) throw new Refusal('unavailable', reasons.join('\n'));
}
