import { defineTool, type ToolCall, type ToolContext, z } from '@tenon/sdk';
import { isWidgetLoad } from './record.js';

const shared = { group: 'audit', annotations: { readOnlyHint: true, openWorldHint: false } };

/** A tool in an unlisted group can still be called by name, and the log tells of other clients' calls. */
async function views(tool: string, { origin, tools }: ToolContext) {
  const isOffered = () => tools.list().some(({ name }) => name === tool);
  if (!['console', 'cli', 'library'].includes(origin.via) && !isOffered()) {
    throw new Error('The audit log is not open to clients. To open it, add "audit" to "groups" in the config');
  }
  return import('./views.js');
}

const statInput = z.object({ metric: z.enum(['calls', 'denied', 'failed', 'duration']) });

export type Metric = z.output<typeof statInput>['metric'];

export const tools = [
  defineTool({
    ...shared,
    name: 'audit_stat',
    description: 'One figure for the tool calls of the last 24 hours.',
    inputSchema: statInput,
    handler: async ({ metric }, ctx) => (await views('audit_stat', ctx)).stat(ctx.paths.data, metric),
  }),
  defineTool({
    ...shared,
    name: 'audit_chart',
    description: 'The tool calls and denials in each of the last 24 hours.',
    inputSchema: z.object({}),
    handler: async (_, ctx) => (await views('audit_chart', ctx)).chart(ctx.paths.data),
  }),
  defineTool({
    ...shared,
    name: 'audit_recent',
    description: 'The latest tool calls, newest first, without their arguments.',
    inputSchema: z.object({ limit: z.int().min(1).max(100).default(50).describe('How many calls to show.') }),
    handler: async ({ limit }, ctx) => (await views('audit_recent', ctx)).recent(ctx.paths.data, limit),
  }),
];

/** The console loads these every few seconds, which would soon be all that the log held. */
export const isOwnView = ({ name, origin }: ToolCall): boolean =>
  isWidgetLoad(origin) && tools.some((tool) => tool.name === name);
