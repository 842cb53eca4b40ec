import { definePlugin, defineTool, z } from '@tenon/sdk';
import { settings } from './settings.js';
import { issueTable, openCount } from './views.js';

const number = z.number().int().positive();

// The handlers that need Octokit import it when they first run, so listing tools or drawing a widget never loads it.
const tools = [
  defineTool({
    name: 'github_sync_issues',
    description:
      "Copy the issues of the project's GitHub repository into the project, as Markdown files. Fetches only what has changed, and never overwrites a file that was edited.",
    inputSchema: z.object({ full: z.boolean().default(false).describe('Fetch every issue again.') }),
    annotations: { destructiveHint: false, idempotentHint: true, openWorldHint: true },
    timeoutMs: 30 * 60_000,
    handler: async (input, ctx) => (await import('./sync-issues.js')).syncIssues(input, ctx),
  }),
  defineTool({
    name: 'github_link_pull_request',
    description:
      'Link a pull request to an issue by adding "Closes #N" to its description. Merging it then closes the issue.',
    inputSchema: z.object({
      pullRequest: number.describe('The number of the pull request.'),
      issue: number.describe('The number of the issue.'),
    }),
    annotations: { destructiveHint: false, idempotentHint: true, openWorldHint: true },
    handler: async (input, ctx) => (await import('./link-pull-request.js')).linkPullRequest(input, ctx),
  }),
  defineTool({
    name: 'github_list_issues',
    description: 'List the synced GitHub issues, the most recently changed first.',
    inputSchema: z.object({
      state: z.enum(['open', 'closed', 'all']).default('open').describe('Only issues in this state.'),
      limit: number.max(1000).default(50).describe('The most issues to list.'),
    }),
    annotations: { readOnlyHint: true, openWorldHint: false },
    handler: issueTable,
  }),
  defineTool({
    name: 'github_count_issues',
    description: 'Count the synced GitHub issues that are open.',
    inputSchema: z.object({}),
    annotations: { readOnlyHint: true, openWorldHint: false },
    handler: (_, ctx) => openCount(ctx),
  }),
];

export default definePlugin({
  name: 'tenon-plugin-github',
  title: 'GitHub',
  category: 'integration',
  uiCategory: 'development',
  settings,
  tools,
  ui: {
    icon: 'git',
    widgets: [
      { id: 'open', type: 'stat', title: 'GitHub issues', tool: 'github_count_issues' },
      { id: 'issues', type: 'table', title: 'Open issues', tool: 'github_list_issues' },
    ],
    actions: [
      { id: 'sync', label: 'Sync issues', icon: 'refresh', tool: 'github_sync_issues' },
      { id: 'link', label: 'Link a pull request', icon: 'link', tool: 'github_link_pull_request' },
    ],
    sidebarItems: [{ id: 'issues', title: 'GitHub', widgets: ['open', 'issues'], actions: ['sync', 'link'] }],
    slots: { badge: 'open', dashboard: ['open'], toolbar: ['sync'] },
  },
});
