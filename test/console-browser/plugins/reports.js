import { definePlugin, defineTool, z } from '@tenon/sdk';

export default definePlugin({
  name: 'reports',
  title: 'Reports',
  description: 'Turn a week of notes into a report.',
  category: 'export',
  uiCategory: 'export-reporting',
  tier: 'pro',
  ui: { icon: 'chart', sidebarItems: [{ id: 'weekly', title: 'Weekly report' }] },
  tools: [defineTool({ name: 'make_report', description: 'Make one.', inputSchema: z.object({}), handler: () => '' })],
});
