// Every string that a plugin can give is markup here. The test finds the names below in this source.
import { definePlugin, defineSettings, defineTool, toolError, z } from '@tenon/sdk';

const m = (name) => `<img planted src=x>${name}`;

const view = (name, handler) =>
  defineTool({ name, description: 'A view.', inputSchema: z.object({}), annotations: { readOnlyHint: true }, handler });

const fields = z.object({
  [m('key')]: z.string().default(m('default')).describe(m('help')),
  choice: z
    .enum([m('option')])
    .meta({ title: m('label') })
    .optional(),
});

export default definePlugin({
  name: 'markup',
  title: m('title'),
  description: m('description'),
  author: m('author'),
  version: m('version'),
  requirements: [{ kind: 'runtime', name: m('requirement'), optional: true, hint: m('hint') }],
  settings: defineSettings({
    credentials: {
      secret: z
        .string()
        .optional()
        .meta({ title: m('secret'), description: m('secret-help') }),
    },
    config: {
      word: z
        .string()
        .refine((word) => word !== 'no', m('refusal'))
        .default(m('setting-default'))
        .meta({ title: m('setting'), description: m('setting-help') }),
    },
  }),
  commands: [{ name: 'marked', description: m('command'), inputSchema: z.object({}), handler() {} }],
  compactors: [{ name: 'marked', description: m('compactor'), compact: () => [] }],
  prompts: [{ name: 'marked', description: m('prompt'), handler: () => '' }],
  resources: [{ uri: 'marked://one', name: 'one', description: m('resource'), handler: () => '' }],
  hooks: {
    onToolCall: { tools: ['marked_call', m('glob')], handler: () => ({ action: 'ask', reason: m('reason') }) },
  },
  tools: [
    defineTool({
      name: 'marked_call',
      title: m('tool'),
      description: m('tool-description'),
      inputSchema: fields,
      async handler(_, ctx) {
        const schema = z.object({ answer: z.string().optional().describe(m('question-help')) });
        await ctx.elicit('question', { message: m('question'), schema });
        return m('result');
      },
    }),
    defineTool({
      name: 'marked_action',
      description: 'Runs until it is cancelled.',
      inputSchema: z.object({}),
      handler: (_, ctx) => new Promise(() => ctx.progress(1, 2, m('progress'))),
    }),
    view('marked_failure', () => toolError(m('failure'))),
    view('marked_stat', () => ({ value: m('value'), unit: m('unit'), note: m('stat-note') })),
    view('marked_list', () => ({
      items: [{ title: m('item'), description: m('item-description'), badge: m('badge') }],
      note: m('list-note'),
    })),
    view('marked_table', () => ({
      columns: [
        { key: 'a', label: m('column') },
        { key: 'b', label: 'B' },
        { key: 'c', label: 'C', type: 'time' },
      ],
      rows: [{ a: m('cell'), b: { text: m('toned-cell'), tone: 'bad', href: 'https://example.com/' }, c: m('time') }],
      note: m('table-note'),
    })),
    view('marked_chart', () => ({
      labels: [m('tick')],
      series: [{ name: m('series'), values: [1] }],
      note: m('chart-note'),
    })),
    view('marked_markdown', () =>
      [
        m('html-block'),
        `# A ${m('heading')}`,
        `Text **with ${m('inline')}** and \`${m('code')}\`.`,
        '<script planted>document.title = "ran"</script>',
        '[script link](javascript:void(0)) [data link](data:text/html,x) [local link](/api/state) <file:///tmp>',
        '![remote picture](https://example.com/picture.png)',
      ].join('\n\n'),
    ),
  ],
  ui: {
    icon: '🧪',
    widgets: [
      { id: 'stat', type: 'stat', title: m('widget'), description: m('widget-description'), tool: 'marked_stat' },
      ...['list', 'table', 'chart', 'markdown'].map((type) => ({
        id: type,
        type,
        title: type,
        tool: `marked_${type}`,
      })),
      { id: 'failure', type: 'list', title: 'failure', tool: 'marked_failure' },
    ],
    actions: [
      { id: 'go', label: m('action'), description: m('action-help'), confirm: m('confirm'), tool: 'marked_action' },
    ],
    sidebarItems: [
      {
        id: 'all',
        title: m('page'),
        description: m('page-description'),
        widgets: ['stat', 'list', 'table', 'chart', 'markdown', 'failure'],
        actions: ['go'],
      },
    ],
    slots: { badge: 'stat', dashboard: ['stat'], details: ['stat'], toolbar: ['go'] },
  },
});
