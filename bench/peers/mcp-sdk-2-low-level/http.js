// `McpServer` registers all the tools again for each 2026 request. This is how an author who minds would avoid that.
import { Server } from '@modelcontextprotocol/server';
import { bothEras } from '../mcp-sdk-2/both-eras.js';
import { listen } from '../shared/http.js';
import { textResult } from '../shared/result.js';
import { tools } from '../shared/tools.js';

const byName = new Map(tools.map((tool) => [tool.name, tool]));

function newServer() {
  const server = new Server({ name: 'mcp-sdk-2-low-level', version: '1.0.0' }, { capabilities: { tools: {} } });
  server.setRequestHandler('tools/call', ({ params }) => {
    const { inputSchema, handler } = byName.get(params.name);
    return textResult(handler(inputSchema.parse(params.arguments)));
  });
  return server;
}

listen(bothEras(newServer));
