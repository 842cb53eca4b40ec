import assert from 'node:assert/strict';

const clientInfo = { name: 'bench', version: '1.0.0' };

/** The two eras of MCP: a handshake and then plain requests, or an envelope on each request. */
export const ERAS = {
  2025: {
    version: '2025-11-25',
    stateless: false,
    async greet({ request, notify }) {
      const hello = await request('initialize', { protocolVersion: this.version, capabilities: {}, clientInfo });
      // tmcp answers with 2025-06-18.
      assert.match(hello.protocolVersion, /^2025-/);
      notify('notifications/initialized');
    },
    wrap: (params) => params,
  },
  2026: {
    version: '2026-07-28',
    stateless: true,
    greet() {},
    wrap(params) {
      const _meta = {
        'io.modelcontextprotocol/protocolVersion': this.version,
        'io.modelcontextprotocol/clientInfo': clientInfo,
        'io.modelcontextprotocol/clientCapabilities': {},
      };
      return { ...params, _meta };
    },
  },
};
