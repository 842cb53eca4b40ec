/** A program that embeds a host and the agent, whose model calls the tool of a plugin that the project installed. */
export const EMBEDDING_PROGRAM = `
  import { createAgent } from '@tenon/agent';
  import { createHost } from '@tenon/core';
  import pluginAgent from '@tenon/plugin-agent';
  import { definePlugin, defineProvider } from '@tenon/sdk';

  const relay = defineProvider({
    name: 'relay',
    description: 'Calls a tool, and repeats what came back.',
    async *stream({ messages }) {
      if (messages.length === 1) {
        yield { type: 'tool-call', id: '1', name: 'to_metres', input: { amount: 3, unit: 'km' } };
      } else yield { type: 'text', text: JSON.stringify(messages.at(-1)) };
      yield { type: 'finish', reason: 'stop' };
    },
  });
  const plugins = [definePlugin({ name: 'relay', providers: [relay] }), pluginAgent];
  const host = await createHost({ projectPath: process.cwd(), plugins });
  const session = await createAgent(host, { provider: 'relay' }).open();
  const reply = await session.send({ message: 'How far?' });
  console.log(reply.outcome, reply.text);
  await session.close();
  await host.close();

  // Compiles only if the published types did not fall back to \`any\`.
  // @ts-expect-error
  reply.noSuchField;
`;
