import { type Agent, type AgentOptions, createAgent } from '@tenon/agent';
import type { Host, HostOptions } from '@tenon/core';
import { type Flags, type Invocation, UsageError } from '../invocation.js';
import { interruptSignal } from '../process/interrupts.js';
import { startHost } from '../start-host.js';

interface Running {
  host: Host;
  agent: Agent;
  /** Fires on a termination signal. The host stays open, so that the turn can be put on record. */
  interrupt: AbortSignal;
}

/** Does a command's work with the agent that its flags ask for, and then shuts the plugins down. */
export async function withAgent(
  invocation: Invocation,
  { client, mayAsk, ...hostOptions }: HostOptions & { client?: string; mayAsk?: boolean },
  work: (running: Running) => Promise<number>,
): Promise<number> {
  const { maxSteps, ...selection } = selectionIn(invocation.flags);
  const interrupt = interruptSignal();
  const host = await startHost({ ...invocation.hostOptions({ mayAsk }), ...hostOptions }, interrupt);
  try {
    await selectForThisRun(host, selection);
    return await work({ host, agent: createAgent(host, { maxSteps, client }), interrupt });
  } finally {
    await host.close();
  }
}

// In the host, and not only in the agent, so that a tool's `ctx.active` and its requirements see the same choice.
async function selectForThisRun(host: Host, { provider, model, mode }: AgentOptions): Promise<void> {
  if ((provider ?? model) !== undefined) {
    await host.use('provider', provider ?? (await host.activate('provider')).name, { model, temporary: true });
  }
  if (mode !== undefined) await host.use('mode', mode, { temporary: true });
}

function selectionIn(flags: Flags): AgentOptions {
  const { provider, model, mode, maxSteps } = flags as Record<string, string | undefined>;
  if (maxSteps !== undefined && !/^[1-9]\d{0,8}$/.test(maxSteps)) {
    throw new UsageError('--max-steps takes a whole number, 1 or more.');
  }
  if (model === '') throw new UsageError("--model takes a model's name.");
  return { provider, model, mode, maxSteps: maxSteps === undefined ? undefined : Number(maxSteps) };
}

export const resumeIn = (flags: Flags) => flags.resume as string | true | undefined;
