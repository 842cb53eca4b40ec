import { pluginSource, sandbox, toolSource } from '../support/sandbox.js';

const notes = pluginSource(
  `settings: defineSettings({ credentials: { token: z.string().optional() }, config: { limit: z.number().default(1) } }),
  tools: [${toolSource('find_notes')}],
  commands: [defineCommand({
    name: 'notes',
    description: 'Work with notes.',
    subcommands: [defineCommand({
      name: 'export',
      description: 'Write them out.',
      inputSchema: z.object({ format: z.enum(['html', 'text']), sortBy: z.enum(['date', 'title', '$(two words)']).optional() }),
      positionals: ['format'],
      handler: () => 'exported',
    })],
  })]`,
  "import { defineCommand, defineSettings } from '@tenon/sdk';",
);

/** A sandbox whose user has a plugin with a tool, settings and a command. */
export function withNotes(options) {
  const box = sandbox(options);
  box.pluginAt(`${box.home}/plugins/notes`, '@acme/tenon-plugin-notes', notes);
  return box;
}
