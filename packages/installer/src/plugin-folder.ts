import { TenonError } from '@tenon/core';
import { type PluginFolder, readPluginFolder } from '@tenon/core/internal';

/** Throws unless `dir`, which errors call `label`, holds a plugin. A missing entry may yet be built by a script. */
export function unbuiltPluginAt(dir: string, label = dir): PluginFolder {
  const folder = readPluginFolder(dir);
  const { fault } = folder;
  if (!fault || fault.code === 'entry_missing') return folder;
  throw new TenonError({ ...fault, message: fault.message.replaceAll(dir, () => label) });
}
