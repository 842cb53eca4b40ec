import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createAgent } from '@tenon/agent';
import pluginAgent from '@tenon/plugin-agent';
import { definePlugin } from '@tenon/sdk';
import { scriptedProvider } from '@tenon/testing';
import { onTestFinished } from 'vitest';
import { startHost, textOf } from './host.js';

/** An agent with the bundled modes, a scripted model, and a plugin made of `own`. */
export async function startAgent(script, own = {}, { agent: options, plugins = [], ...hostOptions } = {}) {
  const provider = scriptedProvider(script);
  const plugin = definePlugin({ name: 'own', providers: [provider], ...own });
  const host = await startHost({ env: {}, plugins: [plugin, ...plugins, pluginAgent], ...hostOptions });
  const agent = createAgent(host, options);
  const open = async (openOptions) => {
    const session = await agent.open(openOptions);
    onTestFinished(() => session.close());
    return session;
  };
  return { host, agent, open, requests: provider.requests };
}

/** An answer that calls these tools. */
export const calling = (...names) => ({ toolCalls: names.map((name) => ({ name })) });

/** Never settles. It leaves its `ctx.signal` in `signals`. */
export const hanging = (signals) => (_, ctx) => new Promise(() => signals.push(ctx.signal));

/** A line for each message. */
export const outline = (messages) =>
  messages.map((message) =>
    message.role === 'tool'
      ? `${message.name} -> ${textOf(message.result)}`
      : `${message.role}: ${[message.text, ...(message.toolCalls ?? []).map(({ name }) => `${name}()`)].join(' ').trim()}`,
  );

export const transcriptPath = (home, id) => join(home, 'sessions', `${id}.jsonl`);
export const transcriptText = (home, id) => readFileSync(transcriptPath(home, id), 'utf8');
export const transcriptsIn = (home) => readdirSync(join(home, 'sessions')).filter((name) => name.endsWith('.jsonl'));
