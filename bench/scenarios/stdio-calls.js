import { calling } from '../lib/calling.js';

export default {
  title: 'Calls over stdio, 64 in flight, with 10 guards on Tenon and none on the peers',
  targets: [2025, 2026].flatMap((era) => [
    { work: `stdio calls, ${era}`, more: `rate${era}`, against: 'mcp-sdk-2', times: 2 },
    { work: `stdio calls, ${era}`, more: `rate${era}`, times: 2 },
  ]),
  ...calling({ transport: 'stdio', inFlight: 64, guardCount: 10 }),
};
