import type { ConsoleEvent } from '../api.js';
import { Lines } from '../http/lines.js';
import type { Api, Services } from '../http/route.js';
import { hookChains } from '../views/hook-chains.js';
import { requirementGraph } from '../views/requirement-graph.js';

// The host announces states and tools. A new problem, or a program that has turned up on the PATH, is found by looking.
const LOOK_MS = 1000;
const PING_MS = 20_000;

export function stateRoutes(api: Api, { live }: Services): void {
  api('GET /api/state', {}, () => live.state());

  api('GET /api/events', {}, (_, c) => {
    const lines = new Lines<ConsoleEvent>();
    lines.send({ type: 'state', state: live.state() });
    // A page that has stopped reading connects again when it wakes, and gets the state then.
    live.follow((state) => (lines.isBackedUp ? lines.end() : lines.send({ type: 'state', state })), lines.signal);
    const timers = [setInterval(() => live.state(), LOOK_MS), setInterval(() => lines.send({ type: 'ping' }), PING_MS)];
    lines.signal.addEventListener('abort', () => timers.forEach(clearInterval));
    for (const ending of [live.signal, c.req.raw.signal]) {
      if (ending.aborted) lines.end();
      else ending.addEventListener('abort', () => lines.end(), { signal: lines.signal });
    }
    return lines;
  });

  api('GET /api/hooks', {}, async () => ({ hooks: hookChains((await live.host).plugins()) }));
  api('GET /api/requirements', {}, async () => requirementGraph(await live.host));
}
