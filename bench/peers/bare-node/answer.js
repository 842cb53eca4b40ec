// The floor, and no real server: it imports no plugin, validates nothing and knows three methods.
import { readFileSync } from 'node:fs';

const serverInfo = { name: 'bare-node', version: '1.0.0' };
const methods = {
  initialize: ({ protocolVersion }) => ({ protocolVersion, capabilities: { tools: {} }, serverInfo }),
  'tools/list': () => ({ tools: JSON.parse(readFileSync('tools.json', 'utf8')) }),
  'tools/call': ({ arguments: { query, status }, _meta }) => ({
    content: [{ type: 'text', text: `No ${status} records match ${query}.` }],
    resultType: _meta && 'complete',
  }),
};

/** The reply's JSON; nothing for a notification. */
export const answer = ({ id, method, params }) =>
  id === undefined ? undefined : JSON.stringify({ jsonrpc: '2.0', id, result: methods[method](params) });
