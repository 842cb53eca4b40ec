// A plugin whose every block takes its size from the request. What it gives holds its credential, to be masked.
import {
  definePlugin,
  definePrompt,
  defineProvider,
  defineResource,
  defineSettings,
  defineTool,
  image,
  z,
} from '@tenon/sdk';

const settings = defineSettings({ credentials: { token: z.string() } });

const size = z.object({ n: z.number() });
const row = z.object({ id: z.number(), name: z.string(), tags: z.array(z.string()) });
const tree = z.lazy(() =>
  z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('leaf'), value: z.number() }),
    z.object({ kind: z.literal('branch'), children: z.array(tree) }),
  ]),
);
const nested = (depth) =>
  depth === 0 ? z.string() : z.object({ inner: nested(depth - 1), note: z.string().optional() });

const LINE = 'See https://example.com/a%20b?q=1+2 for "the rest" of it.\n';
const textOf = (n, ctx) => `${settings.read(ctx).token} ${LINE.repeat(n / LINE.length)}`;
const rowsOf = (n, ctx) =>
  Array.from({ length: n }, (_, id) => ({ id, name: id ? `row ${id}` : settings.read(ctx).token, tags: ['a', 'b'] }));

const tool = (name, inputSchema, handler, more) =>
  defineTool({ name, description: `Measures ${name}.`, inputSchema, handler, ...more });

async function report({ n }, ctx) {
  for (let progress = 1; progress <= n; progress++) ctx.progress(progress, n);
  return 'taken';
}

/** Makes the call that the last message spells out in JSON, and answers with the start of its result. */
const scripted = defineProvider({
  name: 'scripted',
  description: 'Calls the tool that it is told to.',
  async *stream({ messages }) {
    const { role, text, result } = messages.at(-1);
    if (role === 'user') yield { type: 'tool-call', id: 'call', ...JSON.parse(text) };
    else yield { type: 'text', text: result.content[0].text?.slice(0, 200) ?? result.content[0].type };
    yield { type: 'finish', reason: role === 'user' ? 'tool-calls' : 'stop' };
  },
});

export default definePlugin({
  name: 'probe',
  settings,
  providers: [scripted],
  tools: [
    tool('take_text', z.object({ text: z.string() }), async () => 'taken'),
    tool('take_rows', z.object({ rows: z.array(row) }), async () => 'taken'),
    tool('take_tree', z.object({ tree }), () => 'taken'),
    ...[5, 50].map((depth) => tool(`take_nested_${depth}`, nested(depth), () => 'taken')),
    tool('give_text', size, ({ n }, ctx) => textOf(n, ctx)),
    tool('give_rows', size, ({ n }, ctx) => rowsOf(n, ctx)),
    tool('give_structure', size, ({ n }, ctx) => ({ rows: rowsOf(n, ctx) }), {
      outputSchema: z.object({ rows: z.array(row) }),
    }),
    tool('give_image', size, ({ n }) => image(Buffer.alloc(n, 'pixels'), 'image/png')),
    tool('report', size, report),
    tool('active_provider', z.object({}), (_, ctx) => ctx.active('provider').name),
    tool('count_tools', z.object({}), (_, ctx) => `${ctx.tools.list().length} tools`),
  ],
  prompts: [
    definePrompt({
      name: 'long',
      description: 'A long prompt.',
      inputSchema: z.object({ n: z.string() }),
      handler: ({ n }, ctx) => textOf(Number(n), ctx),
    }),
  ],
  resources: [
    defineResource({
      name: 'text',
      uriTemplate: 'probe://{n}',
      handler: ({ variables }, ctx) => textOf(Number(variables.n), ctx),
    }),
  ],
  hooks: {
    onToolCall: async ({ call }) => (call.input.text === 'forbidden' ? { action: 'deny', reason: 'No.' } : undefined),
    onToolResult: async () => undefined,
  },
});
