import assert from 'node:assert/strict';
import { appendFileSync, readFileSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { createAgent } from '@tenon/agent';
import { createHost } from '@tenon/core';
import { homeLayout } from '@tenon/core/internal';
import pluginAgent from '@tenon/plugin-agent';
import { definePlugin, defineProvider, defineTool, z } from '@tenon/sdk';

const SIZES_MB = [1, 10, 100];
const TURNS = 25;
const PAGE = 'word '.repeat(800);

const instantModel = defineProvider({
  name: 'instant',
  description: 'Calls the tool once, then answers.',
  async *stream({ messages, tools }) {
    const calls = tools !== undefined && messages.at(-1).role === 'user';
    yield calls ? { type: 'tool-call', id: 'call', name: 'read', input: {} } : { type: 'text', text: 'Done.' };
    yield { type: 'finish', reason: calls ? 'tool-calls' : 'stop' };
  },
});
const read = defineTool({ name: 'read', description: 'Read a page.', inputSchema: z.object({}), handler: () => PAGE });
const plugins = [definePlugin({ name: 'bench', providers: [instantModel], tools: [read] }), pluginAgent];

async function withAgent(home, work) {
  const host = await createHost({ home, plugins, env: {} });
  try {
    return await work(createAgent(host));
  } finally {
    await host.close();
  }
}

/** Says whether the turn compacted. */
async function takeTurn(session) {
  const events = [];
  const { text, reason } = await session.send({ message: PAGE, onEvent: (event) => events.push(event) });
  assert.equal(text, 'Done.', reason);
  assert.equal(events.find(({ type }) => type === 'tool-result').outcome, 'ok');
  return events.some(({ type }) => type === 'compacted');
}

async function timed(work) {
  const startedAt = performance.now();
  const value = await work();
  return [performance.now() - startedAt, value];
}

/** Talks through two compactions, and then repeats what was stored between them until the file is large enough. */
function storeSession(home, megabytes) {
  return withAgent(home, async (agent) => {
    const session = await agent.open();
    const file = join(homeLayout.sessions(home), `${session.id}.jsonl`);
    while (!(await takeTurn(session)));
    const firstCycle = statSync(file).size;
    while (!(await takeTurn(session)));
    await session.close();
    const cycle = readFileSync(file).subarray(firstCycle);
    while (statSync(file).size < megabytes * 1e6) appendFileSync(file, cycle);
    return { label: `tenon, ${megabytes} MB stored`, home, file, size: statSync(file).size };
  });
}

async function useSession(agent) {
  const session = await agent.open({ resume: true });
  const turns = [];
  for (let count = 0; count < TURNS; count++) turns.push((await timed(() => takeTurn(session)))[0]);
  await session.close();

  const [resume, resumed] = await timed(() => agent.open({ resume: true }));
  assert.deepEqual(resumed.messages(), session.messages());
  await resumed.close();
  const [list, sessions] = await timed(() => agent.sessions());
  assert.equal(sessions[0].id, session.id);
  return { turn: turns.sort((a, b) => a - b)[(TURNS - 1) / 2], resume, list };
}

export default {
  title: "The agent's own cost, against the size of the stored transcript",
  columns: { turn: 'a turn, ms', resume: 'resume, ms', list: 'list sessions, ms' },
  async prepare(scratch) {
    const servers = [];
    for (const megabytes of SIZES_MB) servers.push(await storeSession(join(scratch, `home-${megabytes}`), megabytes));
    return {
      servers,
      measure({ home, file, size }) {
        truncateSync(file, size);
        return withAgent(home, useSession);
      },
    };
  },
};
