import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withServer } from '../lib/driver.js';
import { createNotes, word, writer } from '../lib/notes.js';
import { tenon } from '../lib/servers.js';

const CALLS = 21;
const LIMIT = 5;

/** `tenon serve`, with its `folder` setting on these notes. */
function serving(scratch, count, options) {
  const server = tenon({ folder: scratch }, options);
  const config = { plugins: { '@tenon/plugin-memory': { settings: { folder: join(scratch, `notes-${count}`) } } } };
  return {
    label: `${server.label}, ${count.toLocaleString('en-US')} notes`,
    launch() {
      const launch = server.launch();
      writeFileSync(join(launch.env.TENON_HOME, 'config.json'), JSON.stringify(config));
      return launch;
    },
  };
}

async function medianMs(work) {
  const times = [];
  for (let call = 0; call < CALLS; call++) {
    const startedAt = performance.now();
    await work(call);
    times.push(performance.now() - startedAt);
  }
  return times.sort((a, b) => a - b)[(CALLS - 1) / 2];
}

async function useMemory(connection) {
  async function call(name, input) {
    const { isError, content } = await connection.request('tools/call', { name, arguments: input });
    assert.ok(!isError, content[0].text);
    return content[0].text;
  }
  const recall = async (query) => JSON.parse(await call('memory_recall', { query, limit: LIMIT })).notes;
  const findsOne = async (index) => assert.equal((await recall(`ref${index}`))[0].id, `note-${index}`);
  const findsMany = async (query) => assert.equal((await recall(query)).length, LIMIT);
  const words = writer(2);

  await findsOne(0);
  const sample = {
    cold: connection.msSinceSpawn(),
    rare: await medianMs(findsOne),
    common: await medianMs(() => findsMany(word(1))),
    commonFive: await medianMs(() => findsMany([1, 2, 3, 4, 5].map(word).join(' '))),
    message: await medianMs(() => findsMany(`What did we say about ${words(10, 40)}?`)),
    mb: await connection.residentMb(),
    save: await medianMs((index) => call('memory_save', { id: `saved-${index}`, text: `${words(70)} new${index}` })),
  };
  assert.equal((await recall('new7'))[0].id, 'saved-7');
  for (let index = 0; index < CALLS; index++) await call('memory_forget', { id: `saved-${index}` });
  // To forget drops the cached index, which the next round needs. A recall writes it again.
  await findsOne(0);
  return sample;
}

export default {
  title: '`memory_recall` and `memory_save` under `serve`',
  columns: {
    rare: 'a rare word, ms',
    common: 'the commonest word, ms',
    commonFive: 'the five commonest, ms',
    message: 'a message, ms',
    save: 'save, ms',
    cold: 'spawn to first recall, ms',
    mb: 'memory, MB',
  },
  prepare(scratch) {
    mkdirSync(join(scratch, '.tenon'));
    for (const count of [10_000, 100_000]) createNotes(join(scratch, `notes-${count}`), count);
    return {
      servers: [serving(scratch, 10_000), serving(scratch, 100_000), serving(scratch, 10_000, { emptyCache: true })],
      measure: (server) => withServer(server, useMemory),
    };
  },
};
