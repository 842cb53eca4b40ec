import type { BlockContext, ListedTool, ToolRequest, Turn } from '@tenon/sdk';
import pLimit from 'p-limit';
import { systemPrompt } from './system-prompt.js';

const MAX_PARALLEL_CALLS = 8;

const isReadOnly = (tool: ListedTool) => tool.annotations?.readOnlyHint === true;

export async function runToolLoop(
  turn: Turn,
  ctx: BlockContext,
  how: { readOnly: boolean; task?: string },
): Promise<void> {
  const system = await systemPrompt(turn.message, ctx, how.task);
  for (;;) {
    // Listed for each step, since a call may add or remove tools.
    const tools = ctx.tools.list().filter((tool) => !how.readOnly || isReadOnly(tool));
    const { text, toolCalls, finish } = await turn.step({ system, tools });
    if (finish === 'filtered') throw new Error("the provider's content filter stopped the answer");
    if (toolCalls.length === 0) {
      if (finish === 'length') throw new Error("the answer is cut short at the model's output limit. Tell it to go on");
      if (!text.trim()) ctx.logger.warn('The answer is empty. Ask again, or try another model.');
      return;
    }
    if (finish !== 'length') await runCalls(turn, toolCalls, tools, how);
    else {
      const reason =
        'This was not run: your answer reached its length limit, so the input may be cut short. Send less.';
      for (const request of toolCalls) turn.decline(request, reason);
    }
  }
}

/** Read-only calls that are next to each other run together. Any other runs alone, in its place. */
async function runCalls(
  turn: Turn,
  requests: ToolRequest[],
  tools: ListedTool[],
  how: { readOnly: boolean },
): Promise<void> {
  const readOnly = new Set(tools.filter(isReadOnly).map(({ name }) => name));
  const limit = pLimit(MAX_PARALLEL_CALLS);
  const waiting: ToolRequest[] = [];
  const runWaiting = () => limit.map(waiting.splice(0), (request) => turn.runTool(request, how));
  for (const request of requests) {
    if (readOnly.has(request.name)) waiting.push(request);
    else {
      await runWaiting();
      await turn.runTool(request, how);
    }
  }
  await runWaiting();
}
