import { dirname } from 'node:path';
import type { Skills } from '@tenon/sdk';
import type { SkillOutline } from '../definition/outline.js';
import { TenonError } from '../problems.js';
import type { Entry } from '../registry/name-table.js';
import type { Registry } from '../registry/registry.js';
import { readSkillFile } from './skill-file.js';

const summary = ({ plugin, outline: { name, description } }: Entry<SkillOutline>) => ({
  name,
  description,
  plugin: plugin.id,
});

/** The active plugins' skills. A body is read when it is asked for, and its plugin is never imported for it. */
export function skillsIn(registry: Registry): Skills {
  return {
    list: () => registry.current.skills().winners().map(summary),
    load(name) {
      const entry = registry.current.skills().find(name);
      if (!entry) return undefined;
      const { access } = registry;
      if (access.refuses(entry.plugin)) throw new TenonError(access.refusalOfBlock(entry.plugin, `The skill ${name}`));
      const { file } = entry.outline;
      return { ...summary(entry), body: readSkillFile(file).body, dir: dirname(file) };
    },
  };
}
