import { extname } from 'node:path';
import { definePlugin, defineTool, toolError, z } from '@tenon/sdk';
import { toHtml } from './html.js';
import { toMarkdown } from './markdown.js';
import { reportOf } from './report.js';
import { writeInProject } from './write.js';

const RENDERERS = { markdown: toMarkdown, html: toHtml };
const FORMATS: Record<string, keyof typeof RENDERERS> = { '.md': 'markdown', '.html': 'html' };

const report = defineTool({
  name: 'report_from_memory',
  description: 'Export notes from memory as a Markdown or HTML report.',
  inputSchema: z.object({
    query: z.string().default('').describe('Which notes. Default: the newest.'),
    limit: z.int().min(1).max(5000).default(100),
    title: z.string().min(1).max(200).default('Notes'),
    path: z.string().min(1).optional().describe('A .md or .html file in the project. Default: return the report.'),
    format: z.enum(['markdown', 'html']).optional().describe("Default: the path's, or markdown."),
    overwrite: z.boolean().default(false).describe('Replace a file that exists. Only if the user asked for that.'),
  }),
  annotations: { openWorldHint: false },
  requirements: [{ kind: 'plugin', name: '@tenon/plugin-memory' }],
  async handler({ query, limit, title, path, format, overwrite }, ctx) {
    const chosen = path === undefined ? (format ?? 'markdown') : FORMATS[extname(path).toLowerCase()];
    if (!chosen || (format && format !== chosen))
      return toolError('End the path in .md for Markdown, or in .html for HTML.');
    const memory = ctx.active('memory');
    if (!memory) return toolError('No memory is ready. Run: tenon use memory NAME');

    const found = await memory.recall({ query, limit: limit + 1 });
    if (found.length === 0) return toolError(query ? 'No note matches. Try other words.' : 'There are no notes yet.');
    const notes = found.slice(0, limit);
    const hasMore = found.length > limit;
    const text = RENDERERS[chosen](reportOf(notes, { title, query, hasMore }));
    if (path === undefined) return text;
    return { path: await writeInProject(ctx.projectPath, path, text, overwrite), notes: notes.length, hasMore };
  },
});

export default definePlugin({
  name: 'tenon-plugin-report',
  title: 'Reports',
  category: 'export',
  uiCategory: 'export-reporting',
  tier: 'pro',
  tools: [report],
  ui: {
    actions: [
      {
        id: 'export',
        label: 'Export notes',
        icon: 'download',
        tool: 'report_from_memory',
        input: { path: 'notes.html', overwrite: true },
        confirm: "Write the newest notes to the project's notes.html, in place of any file of that name?",
      },
    ],
  },
});
