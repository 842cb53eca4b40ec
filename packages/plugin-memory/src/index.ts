import { defineMemory, definePlugin } from '@tenon/sdk';
import { memoryCommand } from './command.js';
import { closeSearcher, dropIndex, recall } from './searchers.js';
import { notesFolder, settings } from './settings.js';
import { tools } from './tools.js';

const writer = () => import('./notes/write.js');

const markdown = defineMemory({
  name: 'markdown',
  description: 'Keeps notes as Markdown files that you can edit.',
  recall,
  save: async (note, ctx) => (await writer()).saveNote(notesFolder(ctx), note),
  async forget(id, ctx) {
    const existed = await (await writer()).forgetNote(notesFolder(ctx), id);
    if (existed) await dropIndex(ctx);
    return existed;
  },
});

export default definePlugin({
  name: '@tenon/plugin-memory',
  title: 'Memory',
  uiCategory: 'data-storage',
  settings,
  memories: [markdown],
  tools,
  commands: [memoryCommand],
  hooks: { onShutdown: closeSearcher },
});
