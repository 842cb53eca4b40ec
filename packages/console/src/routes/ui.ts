import { type Host, SUSPEND, type ToolInfo } from '@tenon/core';
import { explain, isRecord, pluginWithId } from '@tenon/core/internal';
import type { Action, JsonSchema, Widget } from '@tenon/sdk';
import * as v from 'valibot';
import { callResult, callTool } from '../call-tool.js';
import { refuse } from '../http/refusal.js';
import type { Api, Services } from '../http/route.js';
import { jsonObject } from '../http/shapes.js';
import { widgetResult } from '../views/widget-data.js';

type Parts = { widget: Widget; action: Action };

/** A widget or an action, with its tool. The page only ever names it: the tool and its input come from the plugin. */
async function find<Kind extends keyof Parts>(host: Host, plugin: string, kind: Kind, id: string) {
  // The cache may be wrong about a tool, and an `onInit` may replace it. What runs is what must be judged.
  await host.start(plugin);
  const { state, problems, ui } = pluginWithId(host.plugins(plugin), plugin);
  if (state !== 'active') refuse(409, `${plugin} is ${state}`, problems.map(explain).join(' '));
  const parts = (ui?.[`${kind}s`] ?? []) as readonly Parts[Kind][];
  const part =
    parts.find((own) => own.id === id) ?? refuse(404, `${plugin} has no ${kind} "${id}"`, 'Reload the page.');
  const tool = host.tool(part.tool);
  if (tool?.plugin === plugin) return { part, tool };
  const why = tool ? `is hidden by that of ${tool.plugin}` : 'is not available';
  return refuse(409, `The tool "${part.tool}" of ${plugin} ${why}`, "See the plugin's problems.");
}

/** The tool's input schema, less what the action fixes. Null if nothing that is left is required. */
function formFor({ input = {} }: Action, { inputSchema }: ToolInfo): JsonSchema | null {
  const isOpen = (key: string) => !Object.hasOwn(input, key);
  const required = Array.isArray(inputSchema.required) ? inputSchema.required.filter(isOpen) : [];
  const properties = Object.entries(isRecord(inputSchema.properties) ? inputSchema.properties : {});
  if (required.length === 0) return null;
  return { ...inputSchema, required, properties: Object.fromEntries(properties.filter(([key]) => isOpen(key))) };
}

export function uiRoutes(api: Api, { live, runs }: Services): void {
  const [plugin, widget, action] = [v.string(), v.string(), v.string()];

  api('POST /api/widget', { plugin, widget }, async ({ plugin, widget }, c) => {
    const host = await live.host;
    const { part, tool } = await find(host, plugin, 'widget', widget);
    if (tool.annotations?.readOnlyHint !== true) {
      return { status: 'needs-click', reason: `${tool.name} is not marked as read-only, so it may change something.` };
    }
    let question: string | undefined;
    const putOff = (text: string): typeof SUSPEND => {
      question = text;
      return SUSPEND;
    };
    const finished = await host.runTool(tool.name, part.input, {
      via: 'console',
      // So that guards and the audit log can tell it from a call that the person made.
      client: 'widget',
      signal: c.req.raw.signal,
      onAsk: ({ reason }) => putOff(reason),
      onElicit: ({ message }) => putOff(message),
    });
    const shown = widgetResult(part, finished);
    return question !== undefined && shown.status === 'failed' ? { status: 'needs-click', reason: question } : shown;
  });

  api('POST /api/widget/run', { plugin, widget }, async ({ plugin, widget }, c) => {
    const host = await live.host;
    const { part } = await find(host, plugin, 'widget', widget);
    return runs.start(c.req.raw.signal, async (run) =>
      widgetResult(part, await callTool(host, part.tool, part.input, run)),
    );
  });

  api('GET /api/action', { plugin, action }, async ({ plugin, action }) => {
    const { part, tool } = await find(await live.host, plugin, 'action', action);
    return { form: formFor(part, tool) };
  });

  const click = { plugin, action, input: v.optional(jsonObject), confirmed: v.optional(v.boolean()) };
  api('POST /api/action', click, async ({ plugin, action, input, confirmed }, c) => {
    const host = await live.host;
    const { part } = await find(host, plugin, 'action', action);
    if (part.confirm !== undefined && !confirmed) refuse(409, `"${part.label}" has not been confirmed`, part.confirm);
    return runs.start(c.req.raw.signal, async (run) =>
      callResult(await callTool(host, part.tool, { ...input, ...part.input }, run)),
    );
  });
}
