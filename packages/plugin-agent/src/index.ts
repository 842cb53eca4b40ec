import { defineCompactor, defineMode, definePlugin } from '@tenon/sdk';

const PLANNING =
  'You are planning. You can only look: the tools that change things are withheld. ' +
  'Find out what you need, then answer with a plan in numbered steps, and with any questions that remain.';

export default definePlugin({
  name: '@tenon/plugin-agent',
  title: 'Agent',
  modes: [
    defineMode({
      name: 'default',
      description: 'Calls tools until the model has its answer.',
      run: async (turn, ctx) => (await import('./tool-loop.js')).runToolLoop(turn, ctx, { readOnly: false }),
    }),
    defineMode({
      name: 'plan',
      description: 'Looks with read-only tools, and answers with a plan.',
      optIn: true,
      run: async (turn, ctx) =>
        (await import('./tool-loop.js')).runToolLoop(turn, ctx, { readOnly: true, task: PLANNING }),
    }),
  ],
  compactors: [
    defineCompactor({
      name: 'summary',
      description: 'Has the model summarise the older messages, and keeps the latest as they are.',
      compact: async (compaction) => (await import('./compact.js')).compact(compaction),
    }),
  ],
});
