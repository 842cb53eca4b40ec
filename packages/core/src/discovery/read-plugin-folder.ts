import type { Problem } from '@tenon/sdk';
import { folderPlugin } from './folder-plugins.js';

export interface PluginFolder {
  id: string;
  version?: string;
  dir?: string;
  entry?: string;
  skillsDir?: string;
  /** It is in the Agent Plugins format, and so is named by its plugin.json. */
  isAgentPlugin?: boolean;
  /** Why it cannot be loaded. */
  fault?: Problem;
}

/** Reads a folder as a plugin, running none of its code. `fallbackId` names one that does not name itself. */
export function readPluginFolder(folder: string, fallbackId?: string): PluginFolder {
  const { id, version, dir, entry, skillsDir, isAgentPlugin, fault } = folderPlugin(folder, 'user', fallbackId);
  return { id, version, dir, entry, skillsDir, isAgentPlugin, fault };
}
