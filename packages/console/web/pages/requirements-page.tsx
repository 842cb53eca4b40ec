import { Waypoints } from 'lucide';
import type { RequirementGraph } from '../../src/api.js';
import type { Tone } from '../components/badge.js';
import { Graph } from '../components/graph.js';
import { Empty, Page, Panel, Scroller } from '../components/layout.js';
import { MetBadge, metTone } from '../plugins/contents.js';
import { PluginLink, STATE_TONES } from '../plugins/plugin-parts.js';
import { Loaded, useReply } from '../state/use-reply.js';

type Node = RequirementGraph['nodes'][number];

const nameOf = (node?: Node) => (node?.state ? <PluginLink id={node.name} /> : node?.name);

function drawNode(node: Node, edges: RequirementGraph['edges']) {
  const unmet = edges.filter(({ to, met }) => to === node.id && !met);
  const needed = { met: unmet.length === 0, optional: unmet.every(({ optional }) => optional) };
  const content = (
    <>
      <p class="strong truncate" title={node.name}>
        {nameOf(node)}
      </p>
      <p class="muted small">
        {node.kind} · {node.state ?? (needed.met ? 'met' : 'unmet')}
      </p>
    </>
  );
  return { id: node.id, tone: node.state ? STATE_TONES[node.state] : metTone(needed), content };
}

function Requirements({ nodes, edges }: RequirementGraph) {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const arrows = edges.map((edge) => {
    const tone: Tone = edge.met ? 'neutral' : metTone(edge);
    return { ...edge, tone, dashed: edge.optional };
  });
  return (
    <>
      <Panel title="Graph" lead="An arrow points to what a plugin needs. A dashed one is optional.">
        <Graph label="Graph of requirements" nodes={nodes.map((node) => drawNode(node, edges))} edges={arrows} />
      </Panel>
      <Panel title="List">
        <Scroller label="List of requirements">
          <table>
            <thead>
              <tr>
                {['Plugin', 'Needs', 'Status', 'Fix'].map((title) => (
                  <th>{title}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {edges
                .toSorted((a, b) => Number(a.met) - Number(b.met))
                .map((edge) => (
                  <tr>
                    <td>
                      {nameOf(byId.get(edge.from))} {edge.tool && <code>{edge.tool}</code>}
                    </td>
                    <td>
                      <span class="muted">{byId.get(edge.to)?.kind}</span> {nameOf(byId.get(edge.to))} {edge.version}
                    </td>
                    <td>
                      <MetBadge {...edge} />
                    </td>
                    <td>{!edge.met && edge.hint}</td>
                  </tr>
                ))}
            </tbody>
          </table>
        </Scroller>
      </Panel>
    </>
  );
}

export function RequirementsPage() {
  const reply = useReply('GET /api/requirements', {});
  return (
    <Page title="Requirements" lead="What each plugin needs, and whether it has it.">
      <Loaded from={reply}>
        {(graph) =>
          graph.edges.length > 0 ? (
            <Requirements {...graph} />
          ) : (
            <Empty icon={Waypoints} title="No plugin requires anything">
              One that needs another plugin, a program or a variable will show here.
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}
