import http from '@tenon/plugin-http';
import { startHost } from '../support/host.js';

export const configWith = (settings) => ({ plugins: { '@tenon/plugin-http': { settings } } });

export async function requester(settings = {}) {
  const host = await startHost({ plugins: [http], config: configWith({ allowHosts: ['127.0.0.1'], ...settings }) });
  return (input, options) => host.callTool('http_request', input, options);
}
