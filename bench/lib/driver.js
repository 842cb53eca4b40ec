import { spawn } from 'node:child_process';
import pidusage from 'pidusage';
import { ERAS } from './eras.js';
import { http } from './wires/http.js';
import { stdio } from './wires/stdio.js';

const WIRES = { stdio, http };
const DEADLINE_MS = 120_000;

// NODE_OPTIONS, NODE_EXTRA_CA_CERTS and the like add their own start-up cost, and TENON_* would change the defaults.
export const cleanEnv = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(NODE|TENON)_/i.test(name)),
);

/**
 * Spawns a server and speaks raw JSON-RPC to it. An error reply, a stray message or an early exit fails the run.
 * Over HTTP, `server.launch` is given `{ port, token }`.
 */
export async function connect(server, { transport = 'stdio', era: year = 2025 } = {}) {
  const era = ERAS[year];
  const address = await WIRES[transport].prepare();
  const { args, cwd, env } = server.launch(address);
  const spawnedAt = performance.now();
  const child = spawn(process.execPath, args, { cwd, env: { ...cleanEnv, ...env } });
  const closed = new Promise((resolve) => child.on('close', resolve));
  const waiting = new Map();
  let lastId = 0;
  let stderr = '';
  let wire;
  let fail;
  const broken = new Promise((_, reject) => {
    fail = reject;
  });
  child.on('error', fail).on('close', (code, signal) => fail(new Error(`exited with ${signal ?? code}`)));
  child.stderr.on('data', (chunk) => {
    stderr += chunk;
  });

  /** Waits for `work`, unless the server fails or hangs first. */
  async function watch(work) {
    const deadline = setTimeout(() => fail(new Error('did not answer in time')), DEADLINE_MS);
    try {
      return await Promise.race([work, broken]);
    } catch (error) {
      child.kill('SIGKILL');
      throw new Error(`${server.label}, ${transport}, ${year}: ${error.message}\n${stderr}`, { cause: error });
    } finally {
      clearTimeout(deadline);
    }
  }

  function receive(json) {
    try {
      const { jsonrpc, id, method, result } = JSON.parse(json);
      if (method?.startsWith('notifications/')) return;
      const onResult = waiting.get(id);
      const inEra = !era.stateless || result?.resultType === 'complete';
      if (jsonrpc !== '2.0' || !result || !inEra || !onResult) throw new Error(`unexpected message: ${json}`);
      waiting.delete(id);
      onResult(result, id);
    } catch (error) {
      fail(error);
    }
  }

  /** Serialises a request once. Each send then gives it a new id, which also takes the place of `{id}` in it. */
  function prepare(method, params) {
    const fields = JSON.stringify({ jsonrpc: '2.0', method, params: era.wrap(params) }).slice(1);
    const [before, after] = fields.split('{id}');
    return (onResult) => {
      const id = ++lastId;
      waiting.set(id, onResult);
      wire.send(`{"id":${id},${before}${after === undefined ? '' : id + after}`, method, params?.name);
    };
  }

  const usage = () => pidusage(child.pid).finally(pidusage.clear);
  const connection = {
    prepare,
    watch,
    request: (method, params) => watch(new Promise(prepare(method, params))),
    notify: (method) => wire.send(JSON.stringify({ jsonrpc: '2.0', method }), method),
    msSinceSpawn: () => performance.now() - spawnedAt,
    residentMb: async () => (await usage()).memory / 1e6,
    cpuMs: async () => (await usage()).ctime,
    async close() {
      wire.close();
      // Tenon is asked to stop, so that it writes its caches as it would in use. The others have none.
      if (server.foreign) child.kill('SIGKILL');
      else if (address) child.kill();
      else child.stdin.end();
      await closed;
    },
  };
  wire = await watch(WIRES[transport].open(child, { receive, fail, era, address }));
  await watch(era.greet(connection));
  return connection;
}

/** Connects, and returns what `use` makes of the connection. */
export async function withServer(server, use, options) {
  const connection = await connect(server, options);
  try {
    return await use(connection);
  } finally {
    await connection.close();
  }
}
