import { calling } from '../lib/calling.js';

export default {
  title: 'Calls over HTTP, 16 connections, 1,000 tools, with a bearer token',
  targets: [2025, 2026].map((era) => ({ work: `HTTP calls, ${era}`, more: `rate${era}`, times: 2 })),
  ...calling({ transport: 'http', inFlight: 16, guardCount: 0 }),
};
