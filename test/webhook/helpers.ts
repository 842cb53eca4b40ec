import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { createAgent } from '@tenon/agent';
import agentPlugin from '@tenon/plugin-agent';
import webhook from '@tenon/plugin-webhook';
import { definePlugin, defineProvider, defineTranscriber } from '@tenon/sdk';
import { onTestFinished } from 'vitest';
import { startHost, textOf, tool } from '../support/host.js';

export const TOKEN = 'a-token-for-the-tests';
export const HEADERS = { authorization: `Bearer ${TOKEN}`, 'content-type': 'application/json' };

/** "deploy" calls that tool, "hang" waits to be aborted, and anything else gets all the user's messages so far. */
function standIns(seen) {
  const provider = defineProvider({
    name: 'parrot',
    description: 'Repeats the conversation.',
    async *stream({ messages }, { signal }) {
      const last = messages.at(-1);
      seen.prompts.push(last.text);
      if (last.text === 'fail') throw new Error('The model is down.');
      if (last.text === 'hang') await once(signal, 'abort').then(() => seen.prompts.push('aborted'));
      const said = messages.filter(({ role }) => role === 'user').map((message) => message.text);
      if (last.text === 'deploy')
        yield { type: 'tool-call', id: `c${messages.length}`, name: 'deploy', input: { to: 'prod' } };
      else yield { type: 'text', text: last.role === 'tool' ? textOf(last.result) : said.join(', ') };
      yield { type: 'finish', reason: last.text === 'deploy' ? 'tool-calls' : 'stop' };
    },
  });
  const transcribe = ({ data, mimeType }) => `${data.length} bytes of ${mimeType}`;
  return definePlugin({
    name: 'stand-ins',
    providers: [provider],
    transcribers: [defineTranscriber({ name: 'counter', description: 'Counts bytes.', transcribe })],
    tools: [tool('deploy', { handler: () => 'deployed' })],
    hooks: {
      onToolCall: () => ({ action: 'ask', reason: 'It is live.' }),
      onGatewayMessage({ sender }) {
        seen.senders.push(sender);
        return sender === 'mallory' ? { action: 'deny', reason: 'Not on the list.' } : undefined;
      },
    },
  });
}

/** The real agent behind the webhook, on a free loopback port. */
export async function startWebhook(settings = {}) {
  const seen = { prompts: [], senders: [] };
  const config = { plugins: { [webhook.name]: { settings: { token: TOKEN, port: 0, ...settings } } } };
  const host = await startHost({ plugins: [agentPlugin, webhook, standIns(seen)], config, env: {} });
  const gateway = await createAgent(host).serve();
  onTestFinished(() => gateway.close());
  const urlOf = (path) => `${gateway.channels[0].address}/conversations/${path}`;

  /** Begins a request, and leaves its body to the test. */
  const begin = (path, headers = {}, method = 'POST') => {
    const sent = Object.entries({ ...HEADERS, ...headers }).filter(([, value]) => value !== undefined);
    const outgoing = request(urlOf(path), { method, headers: Object.fromEntries(sent), agent: false });
    const response = once(outgoing, 'response').then(([incoming]) => incoming);
    const answer = async () => ({ status: (await response).statusCode, ...JSON.parse(await text(await response)) });
    outgoing.on('error', () => {});
    response.catch(() => {});
    return { outgoing, response, answer };
  };
  const post = (path, body, headers, method) => {
    const { outgoing, answer } = begin(path, headers, method);
    outgoing.end(typeof body === 'string' || body instanceof Uint8Array ? body : JSON.stringify(body));
    return answer();
  };
  /** Sends a message for a streamed reply. `events` fills as they come. */
  const stream = async (conversation, message) => {
    const { outgoing, response } = begin(`${conversation}/messages`, { accept: 'text/event-stream' });
    outgoing.end(JSON.stringify({ message }));
    const incoming = (await response).setEncoding('utf8');
    let raw = '';
    incoming
      .on('error', () => {})
      .on('data', (chunk) => {
        raw += chunk;
      });
    const events = () => [...raw.matchAll(/^event: .+\ndata: (.+)\n\n/gm)].map(([, data]) => JSON.parse(data));
    const ended = new Promise((resolve) => incoming.on('close', () => resolve(events())));
    return {
      events,
      ended,
      hangUp: () => outgoing.destroy(),
      find: (wanted) => events().find(({ type }) => type === wanted),
    };
  };
  const say = (conversation, message, more) => post(`${conversation}/messages`, { message, ...more });
  return { host, gateway, seen, begin, post, say, stream };
}
