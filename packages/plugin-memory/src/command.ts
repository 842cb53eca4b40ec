import { defineCommand, toolError } from '@tenon/sdk';
import { notesFolder } from './settings.js';

const path = defineCommand({
  name: 'path',
  description: 'Print the folder that holds the notes.',
  async handler(_, ctx) {
    const folder = notesFolder(ctx);
    await (await import('./notes/durable.js')).makeFolder(folder);
    return folder;
  },
});

const check = defineCommand({
  name: 'check',
  description: 'Read every note, and list those that need mending.',
  async handler(_, ctx) {
    const { notes, problems } = (await import('./notes/check.js')).checkNotes(notesFolder(ctx));
    const summary = `${notes} note(s), ${problems.length} problem(s).`;
    return problems.length > 0 ? toolError([summary, ...problems].join('\n')) : summary;
  },
});

export const memoryCommand = defineCommand({
  name: 'memory',
  description: 'Find and check the notes of the Markdown memory.',
  subcommands: [path, check],
});
