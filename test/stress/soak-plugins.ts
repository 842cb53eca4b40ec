// The plugins under the soak. Their tally is on `globalThis`, so that it outlives their reloads.
import { pluginSource, toolSource } from '../support/sandbox.js';

const PRELUDE = `
  import { content, image } from '@tenon/sdk';
  const tally = (globalThis.tally ??= { ran: new Uint8Array(2 ** 22), ranTwice: 0, ranDenied: 0, waiting: 0 });
  const ran = (n) => ((tally.ranTwice += tally.ran[n]), (tally.ran[n] = 1), 'ran ' + n);
  const pause = (n) => new Promise((go) => [queueMicrotask, process.nextTick, setImmediate, setTimeout][n % 4](go));
  const hang = ({ signal }) => new Promise(() => {
    if (signal.aborted) return;
    tally.waiting++;
    signal.addEventListener('abort', () => tally.waiting--);
  });`;

const HANDLERS = {
  echo: '({ n }) => ran(n)',
  later: 'async ({ n }) => (await pause(n), ran(n))',
  // Over HTTP, it ends at about the time that the shortcut hands it over.
  slow: '({ n }) => new Promise((go) => setTimeout(go, 95 + (n % 10), ran(n)))',
  throws: '({ n }) => { throw Object.assign(new Error(ran(n)), { stack: "" }); }',
  reports: 'async ({ n }, ctx) => { ctx.progress(1); if (n % 3) await pause(n); ctx.progress(2); return ran(n); }',
  pictures: `({ n }) => content(ran(n), image('AAAA', 'image/png'))`,
  nests: `async ({ n }, ctx) => (await ctx.callTool('later', { n })).content[0].text`,
  form: `async ({ n }, ctx) => (await ctx.elicit('size', { message: '"n": ' + n, schema: z.object({}) }), ran(n))`,
  hangs: '(_, ctx) => (ctx.progress(1), hang(ctx))',
  denied: '() => String(++tally.ranDenied)',
  tally: '() => (gc(), JSON.stringify({ ...tally, ran: undefined, ...process.memoryUsage() }))',
};

export const toolsSource = (edition) =>
  pluginSource(
    `tools: [${Object.entries(HANDLERS).map(([name, handler]) => toolSource(name, handler))},
             ${toolSource('stalls', '(_, ctx) => hang(ctx)', 'timeoutMs: 150')}]`,
    `${PRELUDE} // ${edition}`,
  );

export const guardSource = (edition) =>
  pluginSource(
    `hooks: {
      onToolInput: ({ call }) => (call.input.n % 5 === 0 ? pause(call.input.n).then(() => ({ input: call.input })) : undefined),
      onToolCall: (ctx) => VERDICTS[ctx.call.input.guard]?.(ctx),
      onToolResult: ({ call }) => (call.input.n % 7 === 0 ? pause(call.input.n) : undefined),
      onEvent() {},
    }`,
    `${PRELUDE} // ${edition}
     const VERDICTS = {
       asks: () => ({ action: 'ask', reason: 'Sure?' }),
       denies: ({ call }) => pause(call.input.n).then(() => ({ action: 'deny', reason: 'No.' })),
       throws: () => Promise.reject('The guard broke.'),
       hangs: hang,
     };`,
  );

/** An MCP server with no SDK, which notes each start in a file, and exits when it is told to. */
export const MOUNTED = `
  require('node:fs').appendFileSync(process.argv[2], process.pid + '\\n');
  const results = {
    initialize: () => ({ protocolVersion: '2025-11-25', capabilities: { tools: {} }, serverInfo: { name: 'far', version: '1' } }),
    'tools/list': () => ({ tools: [{ name: 'echo', inputSchema: { type: 'object' } }] }),
    'tools/call': ({ arguments: { n, exits } }) => (exits ? process.exit(1) : { content: [{ type: 'text', text: 'ran ' + n }] }),
  };
  require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
    const { id, method, params } = JSON.parse(line);
    const reply = results[method] ? { result: results[method](params) } : { error: { code: -32601, message: 'Unknown' } };
    if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...reply }));
  });
  // Unlike most, it would outlive its input.
  setInterval(() => {}, 1000);`;
