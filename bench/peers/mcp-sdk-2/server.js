import { McpServer } from '@modelcontextprotocol/server';
import { withTools } from '../shared/register.js';

export const newServer = () => withTools(new McpServer({ name: 'mcp-sdk-2', version: '1.0.0' }));
