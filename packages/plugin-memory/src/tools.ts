import { type Context, defineTool, toolError, z } from '@tenon/sdk';

function memoryOf(ctx: Context) {
  const memory = ctx.active('memory');
  if (!memory) throw new Error('No memory is ready. Run: tenon use memory NAME');
  return memory;
}

const save = defineTool({
  name: 'memory_save',
  description: 'Save a note for later sessions.',
  inputSchema: z.object({
    text: z.string().min(1),
    title: z.string().optional(),
    tags: z.array(z.string()).optional(),
    id: z.string().optional().describe('Replaces this note.'),
  }),
  annotations: { openWorldHint: false },
  // Some models fill each optional field with an empty string.
  handler: async ({ id, ...note }, ctx) => ({ id: (await memoryOf(ctx).save(id ? { ...note, id } : note)).id }),
});

const recall = defineTool({
  name: 'memory_recall',
  description: 'Search saved notes, best match first. With no query, list the newest.',
  inputSchema: z.object({ query: z.string().default(''), limit: z.int().min(1).max(50).default(5) }),
  annotations: { readOnlyHint: true, openWorldHint: false },
  handler: async (query, ctx) => ({ notes: await memoryOf(ctx).recall(query) }),
});

const forget = defineTool({
  name: 'memory_forget',
  description: 'Delete a saved note.',
  inputSchema: z.object({ id: z.string().min(1) }),
  annotations: { destructiveHint: true, idempotentHint: true, openWorldHint: false },
  handler: async ({ id }, ctx) =>
    (await memoryOf(ctx).forget(id))
      ? `Forgot ${id}.`
      : toolError(`No note has the id "${id}". memory_recall gives ids.`),
});

export const tools = [save, recall, forget];
