import { definePlugin, defineSettings, defineTool, z } from '@tenon/sdk';

const settings = defineSettings({
  credentials: { token: z.string().min(8).optional().describe('The token of your notes server.') },
  config: {
    pageSize: z.int().min(1).max(100).default(20).describe('How many notes a search returns.'),
    order: z.enum(['newest', 'oldest']).default('newest'),
    showDrafts: z.boolean().default(false),
    tags: z.array(z.string()).default([]).describe('Only notes with one of these tags.'),
    signature: z
      .string()
      .refine((text) => text !== text.toUpperCase(), 'must not shout')
      .optional(),
  },
  projectConfig: { notebook: z.string().optional().describe('The notebook of this project.') },
});

const notes = ['Release checklist', 'On-call handover', 'Why we chose SQLite'];
let recounts = 0;

const view = (name, description, handler) =>
  defineTool({ name, description, inputSchema: z.object({}), annotations: { readOnlyHint: true }, handler });

const tools = [
  defineTool({
    name: 'find_notes',
    description: 'Find the notes that mention a word.',
    inputSchema: z.object({
      word: z.string().describe('The word to look for.'),
      limit: z.int().min(1).default(10),
      written: z.object({ after: z.iso.date(), by: z.array(z.string()).optional() }).optional(),
    }),
    annotations: { readOnlyHint: true },
    handler: (input) => ({ input, found: notes.filter((note) => note.toLowerCase().includes(input.word)) }),
  }),
  defineTool({
    name: 'add_note',
    description: 'Add a note.',
    inputSchema: z.object({ title: z.string().min(3) }),
    handler: ({ title }) => `Added note ${notes.push(title)}.`,
  }),
  defineTool({
    name: 'drop_note',
    description: 'Delete the newest note.',
    inputSchema: z.object({}),
    annotations: { destructiveHint: true },
    handler: () => `Deleted "${notes.pop()}".`,
  }),
  defineTool({
    name: 'recount',
    description: 'Rebuild the index.',
    inputSchema: z.object({}),
    handler: () => ({ value: ++recounts, unit: 'rebuilt' }),
  }),
  view('note_settings', 'Show the settings.', (_, ctx) => settings.read(ctx)),
  view('note_count', 'Count the notes.', () => ({ value: notes.length, note: 'in this notebook' })),
  view('note_list', 'List the notes.', () => ({
    items: notes.map((title) => ({ title, description: `${title.length} characters`, badge: 'synced', tone: 'good' })),
  })),
  view('note_table', 'Tabulate the notes.', () => ({
    columns: [
      { key: 'title', label: 'Title' },
      { key: 'edited', label: 'Edited', type: 'time' },
      { key: 'words', label: 'Words', type: 'number' },
    ],
    rows: notes.map((title, index) => ({ title, edited: '2026-03-01T23:30:00Z', words: 1200 + index })),
  })),
  view('note_chart', 'Chart the edits.', () => ({
    kind: 'line',
    labelType: 'time',
    labels: ['2026-03-01', '2026-03-02', '2026-03-03', '2026-03-04', '2026-03-05'],
    series: [
      { name: 'Edits', values: [4, 9, 7, 14, 11] },
      { name: 'Conflicts', values: [0, 2, 1, 3, 0], tone: 'bad' },
    ],
  })),
  view('note_help', 'Explain the notebook.', () =>
    [
      '# Writing notes',
      'Keep them **short** &amp; link to [the guide](https://example.com/guide).',
      '- One topic a note\n- Tag it with `#team`',
      '| Key | Does |\n| --- | --- |\n| n | a new note |',
    ].join('\n\n'),
  ),
];

export default definePlugin({
  name: 'notes',
  title: 'Notes',
  description: "Search and edit your team's notebook.",
  category: 'integration',
  uiCategory: 'project-management',
  requirements: [{ kind: 'plugin', name: 'policy', optional: true }],
  settings,
  tools,
  ui: {
    icon: 'book',
    widgets: [
      { id: 'count', type: 'stat', title: 'Notes kept', tool: 'note_count' },
      { id: 'index', type: 'stat', title: 'Index', tool: 'recount' },
      { id: 'list', type: 'list', title: 'Latest', tool: 'note_list' },
      { id: 'table', type: 'table', title: 'All notes', tool: 'note_table' },
      { id: 'chart', type: 'chart', title: 'Edits a day', tool: 'note_chart' },
      { id: 'help', type: 'markdown', title: 'Help', tool: 'note_help' },
    ],
    actions: [
      { id: 'add', label: 'New note', icon: 'file', tool: 'add_note' },
      { id: 'drop', label: 'Delete newest', icon: 'trash', tool: 'drop_note', confirm: 'It cannot be restored.' },
    ],
    sidebarItems: [
      {
        id: 'notebook',
        title: 'Notebook',
        description: 'What the team has written down.',
        widgets: ['count', 'index', 'chart', 'help', 'table'],
        actions: ['add', 'drop'],
      },
    ],
    slots: { badge: 'count', dashboard: ['list'], details: ['count'], toolbar: ['add'] },
  },
});
