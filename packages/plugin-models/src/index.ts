import { definePlugin, defineProvider, defineTranscriber } from '@tenon/sdk';
import { settings } from './settings.js';
import { keySetting, vendors } from './vendors.js';

export default definePlugin({
  name: '@tenon/plugin-models',
  title: 'Models',
  settings,
  providers: vendors.map(([name, { description, defaultModel, keyVariable }]) =>
    defineProvider({
      name,
      description,
      defaultModel,
      // One that needs no key is always ready, though its server may not be there.
      ...(keyVariable ? { auth: { credential: keySetting(name), env: keyVariable } } : { optIn: true }),
      async *stream(request, ctx) {
        yield* (await import('./stream.js')).stream(name, request, ctx);
      },
    }),
  ),
  transcribers: [
    defineTranscriber({
      name: 'openai',
      description: "Transcribes at the openai provider's endpoint.",
      requirements: [
        { kind: 'runtime', name: 'auth:provider:openai', hint: 'Run: tenon login openai (or set OPENAI_API_KEY)' },
      ],
      transcribe: async (recording, ctx) => (await import('./transcribe.js')).transcribe(recording, ctx),
    }),
  ],
});
