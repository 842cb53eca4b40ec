import { FastMCP } from 'fastmcp';
import { tools } from '../shared/tools.js';

export function newServer(options) {
  const server = new FastMCP({ name: 'fastmcp', version: '1.0.0', ...options });
  for (const { name, description, inputSchema, handler } of tools) {
    server.addTool({ name, description, parameters: inputSchema, execute: async (input) => handler(input) });
  }
  return server;
}
