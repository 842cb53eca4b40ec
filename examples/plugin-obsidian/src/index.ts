import { definePlugin, defineTool, z } from '@tenon/sdk';

const inputSchema = z.object({
  vault: z.string().min(1).describe("The vault's folder."),
  name: z
    .string()
    .regex(/^[^./\\][^/\\]*$/, 'Give a name with no slash, and no dot at its start')
    .optional()
    .describe("The vault's name in ids. Default: its folder's."),
  prune: z.boolean().default(false).describe('Forget the notes that have left the vault.'),
  force: z.boolean().default(false).describe('Save every note again, over any edits made in memory.'),
});

export type ImportOptions = z.output<typeof inputSchema>;

export default definePlugin({
  name: 'tenon-plugin-obsidian',
  title: 'Obsidian import',
  category: 'migration',
  uiCategory: 'data-storage',
  tools: [
    defineTool({
      name: 'import_obsidian_vault',
      description: 'Import the notes of an Obsidian vault into memory. Run it again to bring in what changed.',
      inputSchema,
      annotations: { idempotentHint: true, openWorldHint: false },
      timeoutMs: 3_600_000,
      handler: async (options, ctx) => (await import('./import-vault.js')).importVault(options, ctx),
    }),
  ],
  ui: {
    icon: 'book',
    actions: [{ id: 'import', label: 'Import a vault', icon: 'download', tool: 'import_obsidian_vault' }],
  },
});
