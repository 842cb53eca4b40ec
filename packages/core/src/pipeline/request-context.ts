import type { ElicitAnswer, JsonSchema, RequestContext } from '@tenon/sdk';
import { PluginContext } from '../lifecycle/context.js';
import type { Instance } from '../lifecycle/instance.js';
import { listIssues } from '../schema/issues.js';
import { copyValue } from '../support/copy.js';
import { shapeKeeper } from '../support/keep-shape.js';
import { SUSPEND } from './call-options.js';
import { INPUT_REQUIRED } from './refusal.js';
import type { Run } from './run.js';

type Question = { message: string; schema?: unknown; requestedSchema?: JsonSchema };
/** A run's questions so far, as JSON, by key. */
type Asked = Map<string, string>;

const keepShape = shapeKeeper();

/** The context for the code behind a tool, a prompt or a resource. */
export function requestContext(run: Run, owner: Instance): RequestContext {
  const ctx = new PluginContext(owner.services(run.circumstances), run);
  let reached = -Infinity;
  ctx.callId = run.call.id;
  ctx.sessionId = run.call.sessionId;
  ctx.origin = { ...run.call.origin };
  ctx.progress = (progress, total, message) => {
    // MCP wants each report to be further on than the last, and none after the result.
    if (run.hasEnded || !Number.isFinite(progress) || progress <= reached) return;
    reached = progress;
    run.options.onProgress?.({
      progress,
      ...(Number.isFinite(total) && { total }),
      ...(message !== undefined && { message: owner.mask(String(message)) }),
    });
  };
  let asked: Asked | undefined;
  ctx.elicit = ((key: string, question: Question) => {
    asked ??= new Map();
    const answer = elicit(run, owner, asked, String(key), question);
    // A handler that asks several things at once may await only the first before its run ends.
    answer.catch(() => {});
    return answer;
  }) as RequestContext['elicit'];
  keepShape(ctx);
  return ctx as RequestContext;
}

async function elicit(
  run: Run,
  owner: Instance,
  asked: Asked,
  key: string,
  question: Question,
): Promise<ElicitAnswer<unknown>> {
  const { onElicit } = run.options;
  if (!onElicit) throw new Error('This needs an answer from the person, and this client cannot ask them');
  const { compileForm } = await import('../definition/compile-form.js');
  const form = compileForm(question);
  const message = String(question.message);
  const wording = JSON.stringify([message, form.json]);
  if ((asked.get(key) ?? wording) !== wording) {
    throw new Error(`The key "${key}" is used for two different questions. Give each its own key`);
  }
  asked.set(key, wording);
  const { signal } = run;
  signal.throwIfAborted();

  const shown = { key, message: owner.mask(message), requestedSchema: owner.maskForm(form.json), signal };
  const answer = await run.offTheClock(onElicit(shown));
  if (answer === SUSPEND) {
    // A moment later, so that questions asked together reach the person together.
    await new Promise(setImmediate);
    run.interrupt(INPUT_REQUIRED);
    throw signal.reason;
  }
  if (answer.action !== 'accept') return { action: answer.action === 'decline' ? 'decline' : 'cancel' };
  const validation = await form.validate(copyValue(answer.content ?? {}));
  if (validation.issues) throw new Error(`The answer to "${key}" is not valid: ${listIssues(validation.issues)}`);
  return { action: 'accept', content: validation.value };
}
