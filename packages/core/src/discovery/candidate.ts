import type { Problem, Requirement } from '@tenon/sdk';
import type { Server } from '../servers/server-candidate.js';

/** `inline` plugins are the definitions given to `createHost`. The `built-in` one, the host's own tools, is never shown. */
export type PluginSource = 'built-in' | 'inline' | 'bundled' | 'project' | 'user';

/** Whether a plugin came with the program, and was not installed. */
export const isShipped = ({ source }: Candidate): boolean => source !== 'project' && source !== 'user';

/** A plugin as far as it is known without running any of its code. */
export interface Candidate {
  id: string;
  source: PluginSource;
  /** Where it was found, before links are followed. This outlasts a broken package.json, as the id may not. */
  place: string;
  /** The project that it belongs to, if that is not the host's but one around it. */
  outerProject?: string;
  /** Its folder's real path. */
  dir?: string;
  /** Its entry's real path. */
  entry?: string;
  /** Where its entry should be, whether or not it is. */
  entryAsDeclared?: string;
  skillsDir?: string;
  /** Whether its manifest names that folder, which must then exist. */
  declaresSkills?: boolean;
  /** It is being tried before it is installed. */
  isTrial?: boolean;
  /** It has skills, and perhaps servers, but no code. */
  isAgentPlugin?: boolean;
  /** It is a mounted MCP server. `server` is absent if its settings are invalid. */
  isServer?: boolean;
  server?: Server;
  /** The plugin that brought it, and that turns it off too. */
  partOf?: string;
  description?: string;
  version?: string;
  author?: string;
  kinds: readonly string[];
  /** Those in the manifest, which are checked before import. */
  requirements: readonly Requirement[];
  cacheable: boolean;
  dependencies: readonly string[];
  /** Why it cannot be loaded at all. */
  fault?: Problem;
  /** Why it cannot be loaded by this version of Tenon, or in this environment. */
  incompatibility?: Problem;
  /** Problems that do not keep it from loading. */
  remarks?: Problem[];
}

export function bareCandidate(id: string, source: PluginSource, place: string): Candidate {
  return { id, source, place, kinds: [], requirements: [], cacheable: true, dependencies: [] };
}

export interface Discovery {
  candidates: Candidate[];
  /** Things that look like plugins but are not. */
  notices: Problem[];
}
