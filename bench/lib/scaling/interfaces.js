// The ways into a world. Each has `call(name, input)`, which gives the result as text, and `usage()`: its CPU time so far.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { createAgent } from '@tenon/agent';
import { createHost } from '@tenon/core';
import pidusage from 'pidusage';
import { cleanEnv, connect } from '../driver.js';
import { TENON } from '../servers.js';

const USAGE = fileURLToPath(new URL('usage.cjs', import.meta.url));
const PACKAGES = fileURLToPath(new URL('../../../packages', import.meta.url));
const bundled = readdirSync(PACKAGES).flatMap((name) => (name.startsWith('plugin-') ? join(PACKAGES, name) : []));

const textIn = ({ content: [first] }) => first?.text ?? first?.type ?? '';

async function library({ folder, home, env }, hostOptions) {
  const host = await createHost({ projectPath: folder, home, env, bundled, announce: false, ...hostOptions });
  return {
    host,
    call: async (name, input) => textIn(await host.callTool(name, input, { onProgress() {} })),
    usage() {
      const { user, system } = process.cpuUsage();
      return { cpu: (user + system) / 1000 };
    },
    close: host.close,
  };
}

/** A turn in a new session, unless one is given. */
async function agent(world) {
  const { host, usage, close } = await library(world);
  const sessions = createAgent(host);
  async function call(name, input, given) {
    const session = given ?? (await sessions.open());
    const reply = await session.send({ message: JSON.stringify({ name, input }) });
    if (!given) await session.close();
    return reply.reason ?? reply.text;
  }
  return { sessions, call, usage, close };
}

async function mcp({ folder, env }, transport, flags = []) {
  const launch = (address) => ({
    args: [TENON, 'serve', '--trust', ...flags, ...(address ? ['--http', '--port', `${address.port}`, '--json'] : [])],
    cwd: folder,
    env: { ...env, TENON_TOKEN: address?.token },
  });
  const { request, cpuMs, residentMb, close } = await connect({ label: 'tenon', launch }, { transport });
  const progress = (name) => name === 'report' && { _meta: { progressToken: 1 } };
  return {
    request,
    call: async (name, input) => textIn(await request('tools/call', { name, arguments: input, ...progress(name) })),
    usage: async () => ({ cpu: await cpuMs(), mb: await residentMb() }),
    close,
  };
}

/** A process for each use. */
function cli({ folder, env }) {
  const usage = { cpu: 0 };
  async function run(args, input) {
    const options = { cwd: folder, env: { ...cleanEnv, ...env }, stdio: ['pipe', 'pipe', 'pipe', 'pipe'] };
    const child = spawn(process.execPath, ['--require', USAGE, TENON, ...args, '--trust'], options);
    child.stdin.end(input);
    const [[output, errors, used], [code]] = await Promise.all([
      Promise.all(child.stdio.slice(1).map(text)),
      once(child, 'close'),
    ]);
    assert.equal(code, 0, `tenon ${args.join(' ')}: ${errors}${output.slice(0, 500)}`);
    const { user, system, rss } = JSON.parse(used);
    usage.cpu += (user + system) / 1000;
    usage.mb = rss / 1e6;
    return output;
  }
  return {
    run,
    call: async (name, input) => textIn(JSON.parse(await run(['call', name, '-', '--json'], JSON.stringify(input)))),
    usage: () => ({ ...usage }),
    close() {},
  };
}

/** Given a response, it is the event after the tool has run. */
function hook(world) {
  const { run, usage, close } = cli(world);
  function call(tool_name, tool_input, tool_response) {
    const hook_event_name = tool_response ? 'PostToolUse' : 'PreToolUse';
    const event = { hook_event_name, session_id: 's', cwd: world.folder, tool_name, tool_input, tool_response };
    return run(['hook', 'claude-code', '--project', world.folder], JSON.stringify(event));
  }
  return { run, call, usage, close };
}

async function consoleApi({ folder, env }) {
  const options = { cwd: folder, env: { ...cleanEnv, ...env }, stdio: ['ignore', 'pipe', 'inherit'] };
  const child = spawn(process.execPath, [TENON, 'console', '--json', '--trust'], options);
  const closed = once(child, 'close');
  const [printed] = await Promise.race([once(child.stdout, 'data'), closed]);
  const url = new URL(JSON.parse(printed).url);
  const headers = { authorization: `Bearer ${url.hash.split('=')[1]}`, 'content-type': 'application/json' };
  async function api(path, body) {
    const response = await fetch(new URL(path, url), { method: body && 'POST', headers, body: JSON.stringify(body) });
    const answer = await response.text();
    assert.ok(response.ok, answer);
    return answer;
  }
  return {
    api,
    async call(tool, input) {
      const lines = (await api('/api/call', { tool, input })).trimEnd().split('\n');
      return textIn(JSON.parse(lines.at(-1)).result.result);
    },
    async usage() {
      const { ctime, memory } = await pidusage(child.pid).finally(pidusage.clear);
      return { cpu: ctime, mb: memory / 1e6 };
    },
    async close() {
      child.kill('SIGINT');
      await closed;
    },
  };
}

export const INTERFACES = {
  library,
  agent,
  stdio: (world) => mcp(world, 'stdio'),
  search: (world) => mcp(world, 'stdio', ['--search']),
  http: (world) => mcp(world, 'http'),
  cli,
  hook,
  console: consoleApi,
};
