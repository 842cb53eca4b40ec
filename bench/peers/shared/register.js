import { textResult } from './result.js';
import { tools } from './tools.js';

/** For the `McpServer` of either official SDK. */
export function withTools(server) {
  for (const { name, description, inputSchema, handler } of tools) {
    server.registerTool(name, { description, inputSchema }, (input) => textResult(handler(input)));
  }
  return server;
}
