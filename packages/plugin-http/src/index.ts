import { definePlugin, defineTool } from '@tenon/sdk';
import { inputSchema } from './input.js';
import { settings } from './settings.js';

export default definePlugin({
  name: '@tenon/plugin-http',
  title: 'HTTP requests',
  settings,
  tools: [
    defineTool({
      name: 'http_request',
      description: 'Send an HTTP request to a public address. Returns the status, the headers and the body.',
      inputSchema,
      annotations: { openWorldHint: true },
      handler: async (input, ctx) => (await import('./request.js')).request(input, settings.read(ctx), ctx),
    }),
  ],
});
