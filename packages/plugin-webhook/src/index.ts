import { defineChannel, definePlugin } from '@tenon/sdk';
import { settings } from './settings.js';
import { stopping } from './stopping.js';

export default definePlugin({
  name: '@tenon/plugin-webhook',
  title: 'Webhook',
  uiCategory: 'communications',
  settings,
  channels: [
    defineChannel({
      name: 'webhook',
      description: 'Takes messages over HTTP, from callers that have its token.',
      start: async (gateway, ctx) => (await import('./listen.js')).listen(gateway, ctx),
    }),
  ],
  hooks: { onShutdown: async () => void (await Promise.all(stopping)) },
});
