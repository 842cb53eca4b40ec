import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { withTools } from '../shared/register.js';

export const newServer = () => withTools(new McpServer({ name: 'mcp-sdk-1', version: '1.0.0' }));
