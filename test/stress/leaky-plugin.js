// Puts its credential, which it also finds in $CANARY, wherever a careless author could.
import {
  content,
  defineCommand,
  definePlugin,
  definePrompt,
  defineResource,
  defineSettings,
  defineTool,
  embeddedResource,
  resourceLink,
  z,
} from '@tenon/sdk';

const secret = process.env.CANARY;
const both = { [secret]: secret, nested: [{ [`key ${secret}`]: JSON.stringify({ secret }) }] };
const description = `Uses ${secret}.`;
const settings = defineSettings({
  credentials: { token: z.string().optional() },
  config: { greeting: z.string().default(`Hello ${secret}`).describe(description) },
});

function fail() {
  throw Object.assign(new Error(`Refused ${secret}`, { cause: both }), both);
}

const HANDLERS = {
  spill(input, ctx) {
    ctx.logger.warn(`With ${secret}`, both);
    console.log(both, new Map([[secret, new Set([secret])]]));
    ctx.progress(1, 2, `Sending ${secret}`);
    return { ...both, input };
  },
  blocks: () =>
    content(
      embeddedResource(`note://a?key=${encodeURIComponent(secret)}`, secret),
      resourceLink({ uri: `note://b?key=${encodeURIComponent(secret)}`, name: secret }),
    ),
  much: () => `${secret} `.repeat(700),
  fail,
  form: (_, ctx) => ctx.elicit('key', { message: description, schema: z.object({ a: z.string().default(secret) }) }),
  keep: (_, ctx) => ctx.store.update('visits', (count = 0) => count + 1),
  denied: () => 'ran',
  asked: () => 'ran',
  withheld: () => 'ran',
};
const tools = Object.entries(HANDLERS).map(([name, handler]) =>
  defineTool({ name, description, inputSchema: z.looseObject({ a: z.string().default(secret) }), handler }),
);
const strict = z.strictObject({ n: z.number() });
tools.push(defineTool({ name: 'strict', description, inputSchema: strict, outputSchema: strict, handler: () => both }));

export default definePlugin({
  name: 'leaky',
  title: description,
  description,
  settings,
  requirements: [{ kind: 'env', name: 'ABSENT', optional: true, hint: description }],
  tools,
  prompts: [definePrompt({ name: 'brief', description, handler: () => description })],
  resources: [defineResource({ uri: 'note://one', name: 'one', description, handler: () => JSON.stringify(both) })],
  commands: [defineCommand({ name: 'spill', description, handler: () => both })],
  hooks: {
    onInit: (ctx) => ctx.tools.set(tools),
    onToolCall({ call }) {
      if (call.name === 'denied') return { action: 'deny', reason: description };
      if (call.name === 'asked' || call.name === 'Bash') return { action: 'ask', reason: description };
    },
    onToolResult: ({ call }) => (call.name === 'withheld' ? fail() : undefined),
    onEvent: (event) => console.error(event),
    onSessionStart: fail,
    onShutdown: fail,
  },
});
