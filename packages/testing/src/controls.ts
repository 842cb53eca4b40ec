import type { AskHandler, AskRequest, Host } from '@tenon/core';
import type { ToolResult } from '@tenon/sdk';
import type { TestPlugin, TextResult } from './api.js';

type Controls = Omit<
  TestPlugin,
  'turn' | 'block' | 'serve' | 'asks' | 'events' | 'logs' | 'home' | 'projectPath' | 'host' | 'close'
>;

/** What a test can do to the plugin `id` in a running host. */
export function controlsFor(host: Host, id: string, asks: AskRequest[]): Controls {
  return {
    async call(name, input = {}, options = {}) {
      const { result, tool, ...report } = await host.runTool(name, input, {
        ...options,
        onAsk: options.onAsk && noting(asks, options.onAsk),
      });
      return { ...report, ...readable(result) };
    },
    async judge(name, input = {}, options = {}) {
      const { verdict, reason, decidedBy, call } = await host.judge({ name, input }, options);
      if (verdict === 'none') throw new Error(`The call did not reach the guards. ${reason}`);
      return { verdict, reason, decidedBy, input: call.input };
    },
    async run(command, input = {}) {
      const written: string[] = [];
      const write = (text: string) => written.push(text);
      const { outcome, result } = await host.runCommand(command.trim().split(/\s+/), input, { write });
      return { ...readable(result), outcome, output: written.join('') };
    },
    setSettings: (values) => host.settings(id).set(values),
    async setFact(name) {
      host.setFact(name);
      await host.start();
    },
    async clearFact(name) {
      host.clearFact(name);
      await host.start();
    },
    tools: () => host.listTools(),
    info() {
      const info = host.plugins().find((plugin) => plugin.id === id);
      if (!info) throw new Error(`${id} is no longer in the host`);
      return info;
    },
  };
}

/** Keeps each question in `asks`. With no `onAsk`, the answer is no. */
export function noting(asks: AskRequest[], onAsk: AskHandler | undefined): AskHandler {
  return (request) => {
    asks.push(request);
    return onAsk?.(request) ?? false;
  };
}

export function readable(result: ToolResult): TextResult {
  const text = result.content.flatMap((block) => (block.type === 'text' ? block.text : [])).join('\n');
  return { ...result, text, isError: result.isError === true };
}
