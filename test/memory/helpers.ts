import { join } from 'node:path';
import plugin from '@tenon/plugin-memory';
import { startHost } from '../support/host.js';
import { sandbox } from '../support/sandbox.js';

/** A host with the memory plugin, whose notes are in the box's `notes` folder. */
export async function startMemory(files = {}, box = sandbox()) {
  const folder = join(box.root, 'notes');
  box.write(folder, files);
  box.userConfig({ plugins: { [plugin.name]: { settings: { folder } } } });
  const host = await startHost({ home: box.home, plugins: [plugin] });
  const memory = await host.activate('memory');
  const recall = (query, limit = 10) => memory.recall({ query, limit });
  const ids = async (query, limit) => (await recall(query, limit)).map(({ id }) => id);
  return { box, folder, host, memory, recall, ids, write: (more) => box.write(folder, more) };
}

export const filler = (count, text = (index) => `Filler number n${index}.`) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`filler/${index}.md`, text(index)]));
