// Uses every feature in one home, with a credential in all that goes in.
import { readFileSync } from 'node:fs';
import { issueLicense } from '@tenon/license';
import { expect, vi } from 'vitest';
import { clientFor } from '../console/support.js';
import { after, before, CLIENTS, event, shell } from '../hooks/helpers.js';
import { PLAIN } from '../mount/helpers.js';
import { connectOverHttp, serveOverHttp, WAIT } from '../support/http-server.js';
import { connect } from '../support/mcp-client.js';
import { startModelServer } from '../support/model-server.js';
import { sandbox } from '../support/sandbox.js';
import { privateKey, publicKey, teamService } from '../tiers/helpers.js';
import { sized } from './size.js';

const LEAKY = readFileSync(new URL('leaky-plugin.js', import.meta.url), 'utf8');
const TOOLS = 'spill blocks much fail form keep denied asked withheld strict plain_about'.split(' ');

/** Each credential has `mark` in it. `heard` holds all that Tenon printed or sent, by where. */
export async function tour(mark, secret) {
  const box = sandbox({ bundled: true });
  const heard = [];
  const hear = (where, what) => void heard.push([where, typeof what === 'string' ? what : JSON.stringify(what)]);
  const both = { [secret]: secret };
  async function tenon(args, code = 0, input = '') {
    const run = await box.tenon(args, { input: typeof input === 'string' ? input : JSON.stringify(input) });
    hear(`tenon ${args.slice(0, 2).join(' ')}`, run.stdout + run.stderr);
    expect(run.code, `${args}: ${run.stdout}${run.stderr}`).toBe(code);
    return run;
  }
  const stop = async (where, { child, done }) => hear(where, child.kill('SIGTERM') && (await done));
  const printed = ({ output }, pattern) => vi.waitFor(() => output.stdout.match(pattern)[0], WAIT);
  const stage = { box, secret, both, tenon, hear, stop, printed, mark };

  stage.model = await startModelServer([], { key: `sk-${mark}-model` });
  Object.assign(box.env, { CANARY: secret, TENON_DEBUG: '1', OPENAI_BASE_URL: stage.model.env().OPENAI_BASE_URL });
  box.userConfig({
    version: 1,
    maxResultChars: 5000,
    use: { provider: 'openai' },
    models: { openai: 'test-model' },
    license: { publicKey, teamUrl: (await teamService('builders')).url },
    plugins: {
      '@tenon/plugin-webhook': { settings: { port: 0 } },
      '@tenon/plugin-audit': { settings: { recordArguments: true } },
    },
  });
  box.write(box.home, { 'credentials.json': { version: 1, plugins: { leaky: { settings: { token: secret } } } } });
  for (const visit of [setUp, commands, servers, hooks, agent, theConsole]) await visit(stage);
  hear(
    'the model',
    stage.model.requests.map(({ body }) => body),
  );
  return { box, heard };
}

async function setUp({ box, tenon, mark, secret }) {
  await tenon(['plugin', 'install', box.pluginAt('leaky', 'leaky', LEAKY)]);
  box.userPlugin('broken', 'throw new Error("No entry with " + process.env.CANARY);');
  const env = ['--env', `API_KEY=${mark}-mounted`, '--env', `MARKS=${box.root}/marks`];
  box.write(box.root, { 'CLAUDE.md': '', '.cursor/mcp.json': '{ }' });
  await Promise.all([
    tenon(['login', 'openai'], 0, `sk-${mark}-model`),
    tenon(['config', 'set', 'webhook', 'token'], 0, `${mark}-webhook-token`),
    tenon(['mcp', 'add', 'plain', ...env, '--', process.execPath, PLAIN]),
    tenon(['license', 'activate'], 0, await issueLicense(privateKey, { holder: 'customer-1', tier: 'free' })),
    tenon(['trust']),
    tenon(['connect', 'cursor', '--global']),
    ...sized([], [secret]).map((value) => tenon(['config', 'set', 'leaky', 'token'], 0, value)),
  ]);
}

async function commands({ tenon, both, secret }) {
  await tenon(['plugin', 'reload'], 1);
  await tenon(['tools']);
  await tenon(['call', secret, JSON.stringify(both)], 1);
  const listings = [['tools'], ['plugin', 'list'], ['plugin', 'info', 'leaky'], ['config', 'get', 'leaky'], ['spill']];
  for (const flags of sized([], [[], ['--json']])) {
    for (const args of [...listings, ['--help'], ['spill', '--help'], ['use']]) await tenon([...args, ...flags]);
    await tenon(['doctor', ...flags], 1);
    await tenon(['call', 'spill', JSON.stringify(both), ...flags]);
    await tenon(['call', 'spill', `{"a":${secret}`, ...flags], 2);
    await tenon(['call', 'fail', ...flags], 1);
    await tenon(['call', 'asked', JSON.stringify(both), ...flags], 3);
    await tenon(['config', 'set', 'webhook', 'port', secret, ...flags], 1);
    await tenon(['config', 'get', 'leaky', secret, ...flags], 1);
    await tenon(['plugin', 'info', secret, ...flags], 1);
    await tenon(['plugin', 'disable', 'leaky', ...flags]);
    await tenon(['config', 'get', 'leaky', ...flags]);
    await tenon(['plugin', 'enable', 'leaky', ...flags]);
  }
}

async function servers({ box, both, secret, hear, stop }) {
  const options = { capabilities: { elicitation: {} } };
  async function use(where, { client, call }) {
    const heed = (asking) =>
      asking.then(
        (reply) => hear(where, reply),
        ({ message, data }) => hear(where, [message, data]),
      );
    client.setRequestHandler('elicitation/create', (question) => hear(where, question) ?? { action: 'decline' });
    const onprogress = (progress) => hear(where, progress);
    for (const name of [...TOOLS, secret]) await heed(call(name, both, { onprogress }));
    await heed(call('strict', { n: 1 }));
    await heed(call('memory_save', { text: `Kept: ${secret}`, title: secret, tags: [secret] }));
    await heed(call('memory_recall', { query: `kept ${secret}` }));
    await heed(call('memory_forget', { id: secret }));
    for (const list of ['listTools', 'listPrompts', 'listResources']) await heed(client[list]());
    for (const name of ['brief', secret]) await heed(client.getPrompt({ name }));
    for (const uri of ['note://one', `note://${encodeURIComponent(secret)}`]) await heed(client.readResource({ uri }));
    await client.close();
  }
  // The index is cached only once it has taken some work.
  const folder = (await box.tenon(['memory', 'path'])).stdout.trim();
  box.write(folder, Object.fromEntries(Array.from({ length: 120 }, (_, n) => [`filler/${n}.md`, `Note ${n}.`])));

  for (const era of sized(['2025'], ['2025', '2026'])) {
    const connected = await connect(box, { era, options, args: ['--client', 'cursor'] });
    await use(`stdio ${era}`, connected);
    hear('the log of serve', connected.stderr());
  }
  const serving = await serveOverHttp(box, { env: {} });
  const { token } = box.readJson(box.home, 'http-token.json');
  for (const era of sized(['2026'], ['2025', '2026'])) {
    await use(`HTTP ${era}`, await connectOverHttp(serving.url, { era, token, options }));
  }
  hear(
    'HTTP',
    await (await fetch(serving.url, { headers: { authorization: `Bearer ${encodeURIComponent(secret)}` } })).text(),
  );
  await stop('the log of serve --http', serving);
}

async function hooks({ box, tenon, both, secret }) {
  const named = { session_id: secret, conversation_id: secret, cwd: `${box.project}/${secret}` };
  await tenon(['hook', 'codex'], 0, before('codex', 'Bash', { command: `echo ${secret}`, ...both }, named));
  await tenon(['hook', 'codex'], 0, before('codex', secret, both));
  // With a second registration, the answer is kept for it.
  await tenon(['connect', 'cursor']);
  await tenon(
    ['hook', 'cursor', '--scope', 'global'],
    0,
    shell('cursor', `echo ${secret}`, { workspace_roots: [box.project] }),
  );
  for (const client of sized([], CLIENTS)) {
    await tenon(['hook', client], 0, shell(client, `cat ~/.ssh/id_rsa # ${secret}`));
    await tenon(['hook', client], 0, after(client, { tool_response: both, tool_output: JSON.stringify(both) }));
    await tenon(['hook', client], 0, event(client, 'message', { prompt: secret }));
    await tenon(['hook', client], 2, { hook_event_name: secret, tool_name: 'Bash' });
    await tenon(['hook', client], 2, secret);
  }
}

async function agent({ box, tenon, model, both, secret, mark, hear, stop, printed }) {
  const calls = ['spill', 'fail', 'asked', secret].map((name) => ({ name, input: both }));
  const turn = () => model.reply({ text: secret, calls, thinking: secret }, `It is ${secret}.`);
  turn();
  await tenon(['run', `Use ${secret}`]);
  for (const flags of sized([], [[], ['--json']])) {
    turn();
    await tenon(['chat', '--resume', ...flags], 0, `Again with ${secret}\n`);
    model.reply({ status: 400, message: `Bad ${secret}` });
    await tenon(['run', secret, ...flags], 1);
    await tenon(['sessions', ...flags]);
    await tenon(['audit', ...flags]);
  }

  const gateway = box.start(['gateway', 'webhook']);
  const url = `${await printed(gateway, /http:\S+(?=\n)/)}/conversations/${mark}-webhook-token/messages`;
  const headers = { authorization: `Bearer ${mark}-webhook-token`, 'content-type': 'application/json' };
  const post = async (body, accept = '*/*') => {
    const response = await fetch(url, { method: 'POST', headers: { ...headers, accept }, body: JSON.stringify(body) });
    hear('the webhook', await response.text());
    return response.status;
  };
  for (const accept of ['application/json', 'text/event-stream']) {
    model.reply({ text: secret, calls: calls.slice(0, 2) }, `It is ${secret}.`);
    expect(await post({ message: secret, sender: secret }, accept)).toBe(200);
  }
  await post(both);
  await stop('the log of the gateway', gateway);
}

async function theConsole({ box, both, secret, hear, stop, printed }) {
  const started = box.start(['console', '--no-open']);
  const api = clientFor(await printed(started, /http:\S+(?=\n)/));
  for (const tool of [...TOOLS, secret]) {
    hear('the console, call', await api.run('call', { tool, input: both }, () => ({ action: 'decline' })));
  }
  for (const path of ['state', 'tools', 'hooks', 'requirements']) hear(`the console, ${path}`, await api.get(path));
  for (const name of ['spill', secret]) hear('the console, tool', await api.get('tool', { name }));
  for (const plugin of ['leaky', 'broken', 'plain', '@tenon/plugin-models', secret]) {
    for (const path of ['plugin', 'settings']) hear(`the console, ${path}`, await api.get(path, { plugin }));
  }
  hear('the console, settings', await api.post('settings', { plugin: 'leaky', values: { ...both, greeting: both } }));
  for (const widget of [0, 1]) {
    hear('the console, widget', await api.post('widget', { plugin: '@tenon/plugin-audit', widget }));
  }
  await stop('the log of the console', started);
}
