import models from '@tenon/plugin-models';
import { startHost } from '../support/host.js';
import { startModelServer } from '../support/model-server.js';

export const VENDORS = ['openai', 'anthropic'];
export const HELLO = [{ role: 'user', text: 'Hello.' }];
export const NOW = { 'retry-after': '0' };

/** A host whose provider `vendor` is a loopback server that gives `replies`. */
export async function startVendor(vendor, replies, { settings, env, plugins = [], key, ...options } = {}) {
  const server = await startModelServer(replies, { key });
  // Whatever a test forgets to set, no provider is left pointing at its vendor.
  const local = {
    openrouterBaseUrl: `${server.url}/v1`,
    ollamaBaseUrl: `${server.url}/v1`,
    llamacppBaseUrl: `${server.url}/v1`,
  };
  const host = await startHost({
    plugins: [models, ...plugins],
    env: {
      ...server.env('openai'),
      ...server.env('anthropic'),
      OPENROUTER_API_KEY: server.env().OPENAI_API_KEY,
      ...env?.(server),
    },
    config: {
      use: { provider: vendor },
      plugins: { [models.name]: { settings: { ...local, ...settings?.(server) } } },
    },
    ...options,
  });
  const events = [];

  /** One whole answer, as the message that records it. `events` has what came, even if this throws. */
  async function ask(request = {}, { signal, name } = {}) {
    events.length = 0;
    const provider = await host.activate('provider', { signal, name });
    for await (const event of provider.stream({ messages: HELLO, ...request })) events.push(event);
    const { reason, usage, providerData } = events.at(-1);
    const text = events.map((event) => event.text ?? '').join('');
    const toolCalls = events
      .filter(({ type }) => type === 'tool-call')
      .map(({ id, name, input }) => ({ id, name, input }));
    return { role: 'assistant', text, toolCalls, providerData, reason, usage };
  }

  return { server, host, ask, events, lastBody: () => server.requests.at(-1).body };
}

export const resultOf = ({ id, name }, result = 'Done.') => ({
  role: 'tool',
  callId: id,
  name,
  result: typeof result === 'string' ? { content: [{ type: 'text', text: result }] } : result,
});

/** The conversation in which each of `answer`'s calls has its result. */
export const after = (answer, ...results) => [
  ...HELLO,
  answer,
  ...answer.toolCalls.map((call, at) => resultOf(call, results[at])),
];
