import { type AgentSession, createAgent, type Serving } from '@tenon/agent';
import type { Host } from '@tenon/core';
import type { Mode, Plugin, Provider, TurnEvent } from '@tenon/sdk';
import type { TestPlugin } from './api.js';
import { readable } from './controls.js';

const testLoop: Mode = {
  name: 'test-loop',
  description: 'Offers every tool, and runs the calls in order until the model makes none.',
  optIn: true,
  async run(turn, ctx) {
    for (;;) {
      const { toolCalls } = await turn.step({ tools: ctx.tools.list() });
      if (toolCalls.length === 0) return;
      for (const request of toolCalls) await turn.runTool(request);
    }
  },
};

/** What a turn needs, and the plugin under test may lack. */
export const kitPlugin = (provider: Provider | undefined): Plugin => ({
  name: '@tenon/testing',
  modes: [testLoop],
  providers: provider ? [provider] : [],
});

/** What a test can do with the agent, and how to end it. */
export function agentControlsFor(host: Host, provider: Provider | undefined, selectedMode: string | undefined) {
  let session: Promise<AgentSession> | undefined;
  const gateways: Serving[] = [];
  const agent = () => {
    // Even one that is not ready, so that a test sees its refusal.
    const hasMode = selectedMode !== undefined || host.listBlocks('mode').some(({ optIn }) => !optIn);
    return createAgent(host, { provider: provider?.name, mode: hasMode ? undefined : testLoop.name });
  };

  const controls: Pick<TestPlugin, 'turn' | 'block' | 'serve'> = {
    async turn(input) {
      const options = typeof input === 'string' ? { message: input } : input;
      const events: TurnEvent[] = [];
      session ??= agent().open();
      const open = await session;
      const reply = await open.send({
        ...options,
        onEvent(event) {
          events.push(event);
          options.onEvent?.(event);
        },
      });
      const calls = events.flatMap((event) =>
        event.type === 'tool-result' ? { ...event.request, ...readable(event.result), outcome: event.outcome } : [],
      );
      return { ...reply, events, calls, messages: open.messages() };
    },
    block: (kind, name) => host.activate(kind, { name }),
    async serve(channels) {
      const serving = await agent().serve({ channels });
      gateways.push(serving);
      return serving;
    },
  };
  const close = () =>
    Promise.allSettled([session?.then((open) => open.close()), ...gateways.map((gateway) => gateway.close())]);
  return { controls, close };
}
