import type { FinishedCall, Host } from '@tenon/core';
import type { CallResult } from './api.js';
import type { Run } from './runs.js';

/** Calls a tool through the pipeline, with its progress and its questions going to the page. */
export function callTool(host: Host, name: string, input: unknown, run: Run): Promise<FinishedCall> {
  return host.runTool(name, input, {
    via: 'console',
    signal: run.signal,
    onProgress: run.progress,
    async onAsk({ call, maskedInput, asks, signal }) {
      const { action } = await run.ask({ kind: 'ask', tool: call.name, input: maskedInput, asks }, signal);
      return action === 'accept';
    },
    async onElicit({ message, requestedSchema: schema, signal }) {
      const { action, content = {} } = await run.ask({ kind: 'elicit', message, schema }, signal);
      return action === 'accept' ? { action, content } : { action };
    },
  });
}

export function callResult({ result, outcome, verdict, decidedBy, durationMs, hooks }: FinishedCall): CallResult {
  return { result, outcome, verdict, decidedBy: decidedBy ?? null, durationMs, hooks };
}
