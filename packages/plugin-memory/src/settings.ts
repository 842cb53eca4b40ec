import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { type Context, defineSettings, z } from '@tenon/sdk';

const IN_HOME = /^~(?=$|[\\/])/;

// Not a project's to set: it could then read or replace any Markdown file of the user's.
export const settings = defineSettings({
  config: {
    folder: z
      .string()
      .refine((path) => isAbsolute(path) || IN_HOME.test(path), 'Give an absolute path, or one that starts with ~/')
      .optional()
      .describe("Where the notes are kept. Default: a folder in Tenon's home."),
  },
});

export function notesFolder(ctx: Context): string {
  const { folder } = settings.read(ctx);
  return folder === undefined ? join(ctx.paths.data, 'notes') : resolve(folder.replace(IN_HOME, homedir));
}
