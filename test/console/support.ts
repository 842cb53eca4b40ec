import { format } from 'node:util';
import { startConsole } from '@tenon/console';
import { onTestFinished } from 'vitest';

/** A client for the console at `url`, which talks to it as the page does. */
export function clientFor(url) {
  const { origin, hash } = new URL(url);
  const token = hash.slice('#token='.length);
  const send = (path, init = {}) =>
    fetch(`${origin}/api/${path}`, { ...init, headers: { authorization: `Bearer ${token}`, ...init.headers } });
  const bodyFor = (body) => ({ method: 'POST', body: body instanceof Uint8Array ? body : JSON.stringify(body) });
  const read = async (response) => ({ httpStatus: response.status, ...(await response.json()) });

  const get = async (path, query = {}) => read(await send(`${path}?${new URLSearchParams(query)}`));
  const post = async (path, body = {}) => read(await send(path, bodyFor(body)));

  async function* lines(path, init) {
    const response = await send(path, init);
    if (!response.ok) throw new Error(`${response.status} ${await response.text()}`);
    let rest = '';
    for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
      const whole = (rest + text).split('\n');
      rest = whole.pop();
      yield* whole.map((line) => JSON.parse(line));
    }
  }

  /** Follows a stream to its end. `answer` gives the answer to each question. */
  async function run(path, body, answer) {
    const events = [];
    for await (const event of lines(path, bodyFor(body))) {
      events.push(event);
      if (event.type === 'question') await post('answer', { id: event.id, ...answer(event.question) });
    }
    const of = (type) => events.filter((event) => event.type === type);
    return { ...events.at(-1), progress: of('progress'), questions: of('question').map(({ question }) => question) };
  }

  return {
    origin,
    token,
    send,
    get,
    post,
    lines,
    run,
    open: (path, body) => lines(path, bodyFor(body)),
    call: async (tool, input = {}) => (await run('call', { tool, input })).result,
    states: async () => Object.fromEntries((await get('state')).plugins.map(({ id, state }) => [id, state])),
  };
}

/** Starts a console in this process, on a sandbox's home. */
export async function openConsole(box, host = {}, { wait = true } = {}) {
  const log = [];
  const logger = Object.fromEntries(
    ['debug', 'info', 'warn', 'error'].map((level) => [level, (...args) => log.push(format(...args))]),
  );
  const webRoot = box.write('web', { 'index.html': '<!doctype html>the app', 'assets/app-1a2b.js': '// app' });
  const served = await startConsole({ host: { home: box.home, env: box.env, logger, ...host }, webRoot });
  onTestFinished(() => served.close());
  if (wait) await served.ready;
  return { ...clientFor(served.url), served, log };
}
