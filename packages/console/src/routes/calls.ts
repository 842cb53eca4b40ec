import type { ToolInfo } from '@tenon/core';
import * as v from 'valibot';
import type { ToolRow } from '../api.js';
import { callResult, callTool } from '../call-tool.js';
import { refuse } from '../http/refusal.js';
import type { Api, Services } from '../http/route.js';
import { jsonObject } from '../http/shapes.js';

const MAX_DESCRIPTION_CHARS = 200;

function rowFor({ name, title, description, plugin, annotations, group }: ToolInfo): ToolRow {
  const start = description.slice(0, MAX_DESCRIPTION_CHARS).toWellFormed();
  return { name, title, description: start, plugin, readOnly: annotations?.readOnlyHint === true, group };
}

export function callRoutes(api: Api, { live, runs }: Services): void {
  api('GET /api/tools', {}, async () => ({ tools: (await live.host).tools().map(rowFor) }));

  api('GET /api/tool', { name: v.string() }, async ({ name }) => {
    const tool = (await live.host).tool(name);
    return tool ?? refuse(404, `No tool is named "${name}"`, 'Check that its plugin is active.');
  });

  api('POST /api/call', { tool: v.string(), input: jsonObject }, async ({ tool, input }, c) => {
    const host = await live.host;
    return runs.start(c.req.raw.signal, async (run) => callResult(await callTool(host, tool, input, run)));
  });

  const action = v.picklist(['accept', 'decline', 'cancel']);
  api('POST /api/answer', { id: v.string(), action, content: v.optional(jsonObject) }, (answer) => {
    runs.answer(answer);
    return {};
  });

  api('POST /api/cancel', { run: v.string() }, ({ run }) => {
    runs.cancel(run);
    return {};
  });
}
