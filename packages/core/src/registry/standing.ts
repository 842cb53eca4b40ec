import type { PluginState, Problem } from '@tenon/sdk';
import type { GuardMemory } from '../catalogue/guard-memory.js';
import type { Config } from '../config/config.js';
import { type Guarded, guardedBy } from '../definition/outline.js';
import type { Candidate } from '../discovery/candidate.js';
import { problem } from '../problems.js';
import type { PluginRecord } from './plugin-record.js';

export interface Status {
  state: PluginState;
  problems: Problem[];
}

export interface Project {
  path: string;
  trusted: boolean;
}

/** What decides, before any requirement, whether a plugin may load. */
export interface Circumstances {
  config: Config;
  project: Project | undefined;
  /** The projects that hold it as a subfolder, nearest first. Their plugins and guard rules reach it too. */
  around: readonly Project[];
  guards: GuardMemory;
  /** Problems that stop every call. */
  faults: Problem[];
  /** Problems that are worth a line at every start. */
  warnings: Problem[];
  /** Problems that are worth a line when the user looks for one. */
  notices: Problem[];
}

/** The project that a plugin works for: its own, if that lies around the host's. */
export function projectOf({ outerProject }: Candidate, { project, around }: Circumstances): Project | undefined {
  // After a switch of projects, a plugin's old version runs on until its successor is ready.
  return outerProject === undefined ? project : [...around, project].find((known) => known?.path === outerProject);
}

/** The status of a plugin that the user has not let run. */
export function withoutConsent({ candidate, id }: PluginRecord, circumstances: Circumstances): Status | undefined {
  const { config } = circumstances;
  const project = projectOf(candidate, circumstances);
  if (candidate.source === 'project' && !project?.trusted) {
    const message = `It belongs to ${project?.path}, which you have not trusted`;
    const hint = `If you trust its code, run: tenon trust${candidate.outerProject ? ` --project ${project?.path}` : ''}`;
    return { state: 'untrusted', problems: [problem('untrusted', message, hint)] };
  }
  if (candidate.source === 'built-in' || config.isEnabled(candidate)) return undefined;
  const off = config.isEnabled({ ...candidate, partOf: undefined }) ? candidate.partOf : id;
  return { state: 'disabled', problems: [problem('disabled', 'It is disabled', `Run: tenon plugin enable ${off}`)] };
}

/** What a plugin guards, or would if it could load. */
export function guardReach(plugin: PluginRecord, { guards }: Circumstances): Guarded | undefined {
  if (plugin.candidate.isServer) return undefined;
  if (plugin.outline) return guardedBy(plugin.outline);
  return guards.presume(plugin.candidate) ?? (plugin.meantToGuard ? { tools: true } : undefined);
}

/** Of the plugins that share a name, the one that holds it: the first, but never a project's over a user's guard. */
export function nameHolder(twins: readonly PluginRecord[], circumstances: Circumstances): PluginRecord | undefined {
  const [first] = twins;
  if (first?.candidate.source !== 'project') return first;
  const users = twins.find(({ candidate }) => candidate.source === 'user' && !candidate.isServer);
  // Until it has been outlined, it may be a guard.
  const mayGuard = users && (!(users.outline || users.failure) || guardReach(users, circumstances));
  return mayGuard ? users : first;
}

export function shadowedBy({ candidate }: PluginRecord): Status {
  const where = candidate.dir ? ` in ${candidate.dir}` : '';
  const message = `The ${candidate.source} plugin of the same name${where} is used instead`;
  return { state: 'shadowed', problems: [problem('shadowed', message, 'Remove or rename one of the two.')] };
}
