import type { BlockKind, ListedPrompt, ListedResource, ListedResourceTemplate, ListedTool, Problem } from '@tenon/sdk';
import { type BlockInfo, describeBlocks } from '../agent-blocks/block-info.js';
import { lostSelections } from '../agent-blocks/selection.js';
import { writeManifestFile } from '../catalogue/manifest-file.js';
import type { CommandOutline } from '../definition/outline.js';
import { explain, problemOf } from '../problems.js';
import { blockersIn } from '../registry/blockers.js';
import { describePlugin, type PluginInfo } from '../registry/plugin-info.js';
import type { Project } from '../registry/standing.js';
import { describeTools, type ToolInfo } from '../registry/tool-info.js';
import { unknownGroups } from '../registry/unknown-groups.js';
import { holdsSecret } from '../settings/mask-outline.js';
import { copyValue } from '../support/copy.js';
import type { Runtime } from './runtime.js';

/** A problem that belongs to no one plugin, or that reaches beyond it. */
export interface HostProblem extends Problem {
  blocksCalls: boolean;
}

export type ListedCommand = CommandOutline & { plugin: string };

/** What a host has. */
export interface Inventory {
  readonly project: Project | undefined;
  /** Every plugin found, in registration order, with its state; or only those with this id. */
  plugins(id?: string): PluginInfo[];
  /** The tools that clients are offered. */
  listTools(): ListedTool[];
  /** The same, deeply frozen and shared. While nothing changes it is the very same list, so asking again is free. */
  frozenTools(): readonly ListedTool[];
  /** Every tool that can be called, those of unlisted groups too, with its plugin. */
  tools(): ToolInfo[];
  /** The tool that a call to this name would reach. */
  tool(name: string): ToolInfo | undefined;
  /** The plugins' prompts, then their skills. */
  listPrompts(): ListedPrompt[];
  listResources(): ListedResource[];
  listResourceTemplates(): ListedResourceTemplate[];
  /** The plugins' commands, with those of plugins that are skipped or have failed, which say why when run. */
  listCommands(): ListedCommand[];
  /** The agent's blocks, of one kind or all, each with what keeps it from being used. */
  listBlocks(kind?: BlockKind): BlockInfo[];
  problems(): HostProblem[];
}

export function inventoryOf({ registry, builtIn, secrets }: Runtime): Inventory {
  const resources = () =>
    registry
      .recheck()
      .resources()
      .winners()
      // A value may have become a secret since its resource was accepted.
      .filter(({ outline }) => !holdsSecret(outline, secrets))
      .map(({ outline }) => ({ ...outline.listed }));
  return {
    get project() {
      return registry.circumstances.project;
    },
    plugins(id) {
      const snapshot = registry.recheck();
      return snapshot.plugins
        .filter((plugin) => plugin !== builtIn && (id === undefined || plugin.id === id))
        .map((plugin) => describePlugin(snapshot, plugin));
    },
    listTools: () =>
      registry
        .recheck()
        .listedTools()
        .map((tool) => ({ ...tool })),
    frozenTools: () => registry.recheck().frozenTools(),
    tools: () => describeTools(registry.recheck()),
    tool: (name) => describeTools(registry.recheck(), name)[0],
    listPrompts: () => copyValue(registry.recheck().listedPrompts()),
    listResources: () => resources().filter((listed) => 'uri' in listed),
    listResourceTemplates: () => resources().filter((listed) => 'uriTemplate' in listed),
    listCommands: () =>
      registry.current
        .commands()
        .claims()
        .map(({ plugin, outline }) => ({ ...outline, plugin: plugin.id })),
    listBlocks: (kind) => describeBlocks(registry.recheck(), kind),
    problems() {
      const { faults, warnings, notices, guards } = registry.circumstances;
      // With the config unread, a guard's state is not known, and every call is stopped in any case.
      const blockers = faults.length > 0 ? faults : blockersIn(registry.recheck()).map((b) => b.problem);
      const others = [
        ...warnings,
        ...(guards.fault ? [guards.fault] : []),
        ...notices,
        ...unknownGroups(registry.current),
        ...lostSelections(registry.current),
      ];
      return [
        ...blockers.map((problem) => ({ ...problem, blocksCalls: true })),
        ...others.map((problem) => ({ ...problem, blocksCalls: false })),
      ];
    },
  };
}

/** Writes the manifest file, unless the states are in doubt. */
export async function publishManifest(runtime: Runtime): Promise<void> {
  const { home, registry, logger } = runtime;
  if (home === undefined || registry.circumstances.faults.length > 0) return;
  try {
    await writeManifestFile(home, registry.apartFromProject());
  } catch (error) {
    logger.warn(explain(problemOf(error)));
  }
}
