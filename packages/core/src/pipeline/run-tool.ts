// The stages that run the tool's own code: its schemas and its handler.
import type { ToolResult } from '@tenon/sdk';
import { isContent } from '@tenon/sdk/host';
import type { RunnableTool } from '../definition/compile-tools.js';
import { attributed } from '../lifecycle/attribution.js';
import { describeThrown, explain, sentence, TenonError } from '../problems.js';
import type { Validation } from '../schema/adapter.js';
import { listIssues } from '../schema/issues.js';
import { copyValue } from '../support/copy.js';
import { type Awaitable, andThen, isRecord, isThenable } from '../support/values.js';
import { Refusal } from './refusal.js';
import { requestContext } from './request-context.js';
import { errorResult, resultFrom, structuredResult, textResult } from './results.js';
import type { Target } from './route.js';
import type { Run } from './run.js';

function invalidInput(tool: string, why: string): Refusal {
  return new Refusal('invalid_input', `Invalid arguments for ${tool}: ${why}`);
}

/** The host's own copy of the arguments, which the caller can no longer change. */
export function takeArguments(tool: string, args: unknown): Record<string, unknown> {
  if (args === undefined || args === null) return {};
  if (!isRecord(args)) throw invalidInput(tool, 'they must be a JSON object.');
  try {
    return copyValue(Object.getPrototypeOf(args) === Object.prototype ? args : { ...args });
  } catch (error) {
    throw invalidInput(tool, `the input cannot be read: ${sentence(describeThrown(error))}`);
  }
}

/** The input as the tool's schema yields it. Throws a `Refusal` that says what to change. */
export function validateInput(run: Run, target: Target): Awaitable<Record<string, unknown>> {
  const { owner, tool } = target;
  return within(run, target, VALIDATION, () => attributed(owner.plugin.id, tool.validateInput, run.call.input));
}

/** Runs the handler and checks its output. Whatever goes wrong in either is an error result, for result hooks to see. */
export function runHandler(run: Run, target: Target): Awaitable<ToolResult> {
  run.throwIfInterrupted();
  const { tool, owner } = target;
  const ctx = requestContext(run, owner);
  return within(run, target, HANDLER, () => attributed(owner.plugin.id, tool.handler, run.copyOfInput(), ctx));
}

/** What follows a piece of the tool's code. */
interface Sequel<Value, Next> {
  next(value: Value, run: Run, target: Target): Awaitable<Next>;
  threw(error: unknown, run: Run, target: Target): Next;
}

const VALIDATION: Sequel<Validation, Record<string, unknown>> = {
  next(validation, { call }) {
    if (validation.issues) throw invalidInput(call.name, listIssues(validation.issues));
    return validation.value as Record<string, unknown>;
  },
  threw(error, { call }) {
    throw invalidInput(call.name, sentence(describeThrown(error)));
  },
};

const failed =
  (what: string) =>
  (error: unknown, { call, circumstances }: Run, { owner }: Target) => {
    // A problem that the host raised, such as a full disk, has a fix to show, and its stack says nothing.
    const problem = error instanceof TenonError ? explain(error.problem) : undefined;
    owner.services(circumstances).logger.error(`${call.name} ${what}:`, problem ?? error);
    return errorResult(`${call.name} ${what}: ${problem ?? describeThrown(error)}`);
  };

const HANDLER: Sequel<unknown, ToolResult> = {
  next(value, run, target) {
    const { validateOutput } = target.tool;
    if (typeof value === 'string' && !validateOutput) return textResult(value);
    const check = () => checkOutput(run.call.name, validateOutput, value);
    return within(run, target, OUTPUT, () => attributed(target.owner.plugin.id, check));
  },
  threw: failed('failed'),
};

const OUTPUT: Sequel<ToolResult, ToolResult> = {
  next: (result) => result,
  threw: failed('ran, but its result cannot be sent'),
};

function checkOutput(name: string, validate: RunnableTool['validateOutput'], value: unknown): Awaitable<ToolResult> {
  if (!validate || (isContent(value) && value.isError)) return resultFrom(value);
  if (!isContent(value)) return andThen(validate(value), (validation) => structured(name, validation));
  // Another tool's result, passed on: it has its blocks and its structure already.
  return andThen(validate(value.structuredContent), (validation) => {
    const checked = structured(name, validation);
    return checked.isError ? checked : { ...checked, content: resultFrom(value).content };
  });
}

function structured(tool: string, validation: Validation): ToolResult {
  if (!validation.issues) return structuredResult(validation.value);
  return errorResult(`${tool} ran, but its result does not match its outputSchema: ${listIssues(validation.issues)}`);
}

/** Runs the tool's `code` under its deadline, then its sequel. It returns a promise only if one of them does. */
function within<T, U>(run: Run, target: Target, sequel: Sequel<T, U>, code: () => Awaitable<T>): Awaitable<U> {
  let returned: Awaitable<T>;
  try {
    returned = code();
  } catch (error) {
    return sequel.threw(error, run, target);
  }
  if (!isThenable(returned)) return sequel.next(returned, run, target);
  const { timeoutMs } = target.tool;
  const timedOut = () => `${run.call.name} timed out after ${timeoutMs} ms. It may have done part of its work.`;
  return run.wait(returned as Promise<T>, run.timeLimit(timeoutMs, timedOut)).then(
    (value) => sequel.next(value, run, target),
    (error) => {
      if (error instanceof Refusal) throw error;
      return sequel.threw(error, run, target);
    },
  );
}
