import type { Inventory, PluginInfo } from '@tenon/core';
import { pluginWithId } from '@tenon/core/internal';
import type { Requirement } from '@tenon/sdk';
import type { RequirementGraph } from '../api.js';

export function requirementGraph(host: Inventory): RequirementGraph {
  const all = host.plugins();
  const plugins = new Map(all.map(({ id }) => [id, pluginWithId(all, id)]));
  const nodes = new Map<string, RequirementGraph['nodes'][number]>();
  const node = ({ kind, name }: Requirement) => {
    const id = `${kind}:${name}`;
    nodes.set(id, { id, kind, name, state: kind === 'plugin' ? plugins.get(name)?.state : undefined });
    return id;
  };
  const edgesOf = (plugin: string, requirements: PluginInfo['requirements'], tool?: string) =>
    requirements.map((requirement) => {
      const { met, optional = false, version, hint } = requirement;
      return {
        from: node({ kind: 'plugin', name: plugin }),
        to: node(requirement),
        met,
        optional,
        tool,
        version,
        hint,
      };
    });

  const edges = [
    ...[...plugins.values()].flatMap(({ id, requirements }) => edgesOf(id, requirements)),
    ...host.tools().flatMap(({ plugin, requirements, name }) => edgesOf(plugin, requirements, name)),
  ];
  return { nodes: [...nodes.values()], edges };
}
