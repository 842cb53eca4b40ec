import { createRequestListener } from '@remix-run/node-fetch-server';
import { HttpTransport } from '@tmcp/transport-http';
import { listen } from '../shared/http.js';
import { server } from './server.js';

const transport = new HttpTransport(server, { path: '/mcp' });

listen(
  createRequestListener(async (request) => (await transport.respond(request)) ?? new Response(null, { status: 404 })),
);
