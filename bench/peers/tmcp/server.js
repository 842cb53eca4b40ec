import { ZodJsonSchemaAdapter } from '@tmcp/adapter-zod';
import { McpServer } from 'tmcp';
import { textResult } from '../shared/result.js';
import { tools } from '../shared/tools.js';

export const server = new McpServer(
  { name: 'tmcp', version: '1.0.0', description: 'The tools of the benchmark.' },
  { adapter: new ZodJsonSchemaAdapter(), capabilities: { tools: { listChanged: true } } },
);

for (const { name, description, inputSchema, handler } of tools) {
  server.tool({ name, description, schema: inputSchema }, (input) => textResult(handler(input)));
}
