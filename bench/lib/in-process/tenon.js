import { createHost } from '@tenon/core';

/** A library host with its default settings, so each hook and the handler run under a deadline. */
export async function newCaller(tool, guards) {
  const plugins = guards.map(({ name, check, isAsync }) => ({
    name,
    hooks: { onToolCall: isAsync ? async (context) => check(context) : check },
  }));
  const host = await createHost({ plugins: [...plugins, { name: 'service', tools: [tool] }] });
  return (input) => host.callTool(tool.name, input);
}
