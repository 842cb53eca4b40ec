import type { ListedTool, Requirement } from '@tenon/sdk';
import { checkRequirement } from '../requirements/check.js';
import type { Snapshot } from './snapshot.js';

/** A tool that can be called, whether or not clients are offered it. */
export interface ToolInfo extends ListedTool {
  plugin: string;
  group?: string;
  requirements: (Requirement & { met: boolean })[];
}

export function describeTools(snapshot: Snapshot, name?: string): ToolInfo[] {
  const entries = name === undefined ? snapshot.tools.winners() : [snapshot.tools.find(name) ?? []].flat();
  const skills = snapshot
    .skills()
    .winners()
    .map(({ outline }) => outline);
  return entries.flatMap(({ plugin, outline: { listed, present, group, requirements = [] } }) => {
    const shown = present ? present(listed, skills) : listed;
    const checked = requirements.map((own) => ({ ...own, met: !checkRequirement(own, snapshot) }));
    return shown ? { ...shown, plugin: plugin.id, group, requirements: checked } : [];
  });
}
