import { definePlugin } from '@tenon/sdk';

export default definePlugin({
  name: 'policy',
  title: 'Release policy',
  description: 'Asks before anything goes live, and keeps drafts from shipping.',
  uiCategory: 'development',
  hooks: {
    onToolInput: {
      tools: ['deploy_*'],
      handler: ({ call: { input } }) =>
        input.branch === 'master' ? { input: { ...input, branch: 'main' } } : undefined,
    },
    onToolCall: {
      tools: ['deploy_*'],
      handler({ call: { input } }) {
        if (input.branch === 'draft') return { action: 'deny', reason: 'Drafts never ship.' };
        if (input.stage === 'live') return { action: 'ask', reason: 'This goes to the live site.' };
      },
    },
    onToolResult: { tools: ['deploy_*'], handler: () => undefined },
  },
});
