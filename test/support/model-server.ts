// A loopback server that speaks OpenAI's Chat Completions and transcription APIs, and Anthropic's Messages API.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { anthropic, openai } from './model-formats.js';

export const MODEL_KEY = 'sk-key-for-the-tests-0123456789';

const FORMATS = { '/v1/chat/completions': openai, '/v1/audio/transcriptions': openai, '/v1/messages': anthropic };

/**
 * Answers each request with the next reply of the script. A reply is text, a function of the request that gives a
 * reply, or one of:
 * - `{ text, calls: [{ name, input, id? }], thinking, finish: 'length' | 'filtered' }`; a string `input` is sent as it is.
 *   With `end`, the stream stops before its finish: 'cut' drops the connection, 'early' ends the response in good order,
 *   'hang' waits for the client to leave, and 'error' sends the vendor's error event;
 * - `{ status, message?, headers?, body? }`, an error;
 * - `{ overflow: true }`, the vendor's error for a prompt that is too long;
 * - `{ events }`, the stream's events, as they are.
 *
 * As the vendors do, it refuses a wrong key and a malformed history, and these use up no reply. With `key: null` it asks
 * for no key. `requests` holds `{ path, headers, body, at, refusal, wasClosedEarly }`.
 */
export async function startModelServer(replies = [], { key = MODEL_KEY } = {}) {
  const script = [...replies];
  const requests = [];

  async function answer(incoming, response) {
    const { url: path, headers } = incoming;
    const request = { path, headers, body: await readBody(incoming), at: Date.now(), wasClosedEarly: false };
    requests.push(request);
    response.on('close', () => {
      request.wasClosedEarly = !response.writableEnded;
    });
    const format = FORMATS[path];
    const send = (status, body, more) => {
      response.writeHead(status, { 'content-type': 'application/json', ...more });
      response.end(typeof body === 'string' ? body : JSON.stringify(body));
    };
    if (!format) return send(404, '404 page not found', { 'content-type': 'text/plain' });
    const sentKey = format.keyIn(headers);
    if (key !== null && sentKey !== key) return send(401, format.error(401, `Incorrect API key provided: ${sentKey}`));
    const isAudio = path.includes('/audio/');
    request.refusal =
      (isAudio ? undefined : format.faultIn(request.body, headers)) ??
      (script.length ? undefined : 'The script has no reply left.');
    if (request.refusal) return send(400, format.error(400, request.refusal));

    const next = script.shift();
    const given = typeof next === 'function' ? await next(request) : next;
    const reply = typeof given === 'string' ? { text: given } : given;
    if (reply.overflow) return send(400, format.overflow);
    if (reply.status)
      return send(reply.status, reply.body ?? format.error(reply.status, reply.message ?? 'It failed.'), reply.headers);
    if (isAudio) return send(200, { text: reply.text });

    const { content, ending } = reply.events
      ? { content: reply.events, ending: [] }
      : format.stream(reply, request.body, requests.length);
    const rest = reply.end === 'error' ? [format.error(529, 'Overloaded')] : reply.end ? [] : ending;
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const event of [...content, ...rest]) await new Promise((sent) => response.write(format.frame(event), sent));
    if (reply.end === 'cut') response.socket?.end();
    else if (reply.end !== 'hang') response.end();
  }

  const server = createServer(answer).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = () => new Promise((closed) => server.close(closed).closeAllConnections());
  onTestFinished(close);
  const url = `http://127.0.0.1:${server.address().port}`;
  return {
    url,
    requests,
    close,
    /** Adds replies to the script. */
    reply: (...more) => void script.push(...more),
    /** The variables that point `openai` or `anthropic` here. */
    env: (vendor = 'openai') =>
      vendor === 'anthropic'
        ? { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: key }
        : { OPENAI_BASE_URL: `${url}/v1`, OPENAI_API_KEY: key },
  };
}

async function readBody(incoming) {
  const type = incoming.headers['content-type'] ?? '';
  const body = new Response(await buffer(incoming), { headers: { 'content-type': type } });
  if (type.startsWith('multipart/')) return Object.fromEntries(await body.formData());
  return type.includes('json') ? body.json() : body.text();
}
