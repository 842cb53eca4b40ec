import { once } from 'node:events';
import { definePlugin, defineTool, image, z } from '@tenon/sdk';

const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';

export default definePlugin({
  name: 'deploy',
  title: 'Deploy',
  description: 'Ship the site, and follow its builds.',
  category: 'integration',
  uiCategory: 'development',
  requirements: [{ kind: 'plugin', name: 'policy' }],
  ui: { icon: 'cloud' },
  tools: [
    defineTool({
      name: 'deploy_site',
      description: 'Deploy a branch to a stage.',
      inputSchema: z.object({ stage: z.enum(['test', 'live']), branch: z.string().default('main') }),
      handler: ({ stage, branch }) => `Deployed ${branch} to ${stage}.`,
    }),
    defineTool({
      name: 'roll_back',
      description: 'Go back to an earlier release.',
      inputSchema: z.object({}),
      async handler(_, ctx) {
        const answer = await ctx.elicit('steps', { message: 'How far?', schema: z.object({ releases: z.int() }) });
        return answer.action === 'accept' ? `Went back ${answer.content.releases}.` : 'Stayed.';
      },
    }),
    defineTool({
      name: 'follow_build',
      description: 'Follow the build until it is cancelled.',
      inputSchema: z.object({}),
      async handler(_, ctx) {
        ctx.progress(1, 4, 'Compiling');
        await once(ctx.signal, 'abort');
      },
    }),
    defineTool({
      name: 'preview_site',
      description: 'Take a picture of the site.',
      inputSchema: z.object({}),
      handler: () => image(PIXEL, 'image/png'),
    }),
  ],
});
