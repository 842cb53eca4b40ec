// Where a plugin keeps each kind of block, and what names one.
import type { BlockKind } from '@tenon/sdk';
import type { Config } from '../config/config.js';
import {
  addressOf,
  type BlockOutline,
  type CommandOutline,
  type PromptOutline,
  type ResourceOutline,
  type SkillOutline,
  type ToolOutline,
} from '../definition/outline.js';
import { isShipped } from '../discovery/candidate.js';
import type { BlockFinder } from './name-table.js';
import type { PluginRecord } from './plugin-record.js';

/** A tool that the config excludes is not there at all: it is neither listed nor called. */
export const toolsUnder = ({ offersTool }: Config): BlockFinder<ToolOutline> => ({
  kind: 'tool',
  in: ({ toolSet: { tools } }) => (offersTool ? tools.filter(({ listed }) => offersTool(listed.name)) : tools),
  nameOf: ({ listed }) => listed.name,
});

export const PROMPTS: BlockFinder<PromptOutline> = {
  kind: 'prompt',
  in: ({ own, outline }) => own.prompts?.outlines ?? outline?.prompts ?? [],
  nameOf: ({ listed }) => listed.name,
};

export const RESOURCES: BlockFinder<ResourceOutline> = {
  kind: 'resource',
  in: ({ own, outline }) => own.resources?.outlines ?? outline?.resources ?? [],
  nameOf: addressOf,
};

export const COMMANDS: BlockFinder<CommandOutline> = {
  kind: 'command',
  in: ({ outline }) => outline?.commands ?? [],
  nameOf: ({ name }) => name,
};

/** While the plugin that a selection was made from is enabled, no other installed plugin can have that name. */
export function agentBlocks(
  kind: BlockKind,
  config: Config,
  enabled: readonly PluginRecord[],
): BlockFinder<BlockOutline> {
  const [selected, from] = kind === 'channel' ? [] : [config.selections[kind], config.selectedFrom(kind)];
  const isKept = enabled.some(({ id }) => id === from);
  return {
    kind,
    in: ({ outline }) => outline?.blocks?.filter((block) => block.kind === kind) ?? [],
    nameOf: ({ name }) => name,
    isBarred: ({ plugin, outline }) =>
      isKept && outline.name === selected && plugin.id !== from && !isShipped(plugin.candidate),
  };
}

export const SKILLS: BlockFinder<SkillOutline> = {
  kind: 'skill',
  in: ({ outline }) => outline?.skills ?? [],
  nameOf: ({ name }) => name,
};
