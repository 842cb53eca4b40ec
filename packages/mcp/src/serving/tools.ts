import type { Tool } from '@modelcontextprotocol/server';
import { Shortcut } from '../shortcut/shortcut.js';
import type { Connection } from './connection.js';
import { toolReplyFrom } from './replies.js';

const searchMode = () => import('../search/search-mode.js');

export function serveTools(connection: Connection): void {
  const { server } = connection;
  const { search } = connection.options;

  server.setRequestHandler('tools/list', async (_, ctx) => {
    const host = await connection.host(ctx);
    return { tools: search ? (await searchMode()).TOOLS : (host.listTools() as Tool[]) };
  });

  server.setRequestHandler('tools/call', async ({ params }, ctx) => {
    const adopted = Shortcut.adopt(params._meta);
    const { host, run, suspend } = await connection.exchange(ctx, [params.name, params.arguments ?? {}]);
    const wanted = search ? (await searchMode()).resolveCall(host, params) : params;
    if ('reply' in wanted) return wanted.reply;

    const finished = await run(adopted ?? ((options) => host.runTool(wanted.name, wanted.arguments, options)));
    if (finished.outcome === 'input_required' && suspend) return suspend(finished.call.id);
    // Behind the call tool, a wrong name is a wrong argument, and the client has seen no output schema.
    if (wanted !== params) return server.projectCallToolResult(finished.result, undefined);
    return server.projectCallToolResult(toolReplyFrom(finished), finished.tool?.outputSchema);
  });
}
