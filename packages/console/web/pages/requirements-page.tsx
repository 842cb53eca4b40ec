import { Waypoints } from 'lucide';
import type { RequirementGraph } from '../../src/api.js';
import type { Tone } from '../components/badge.js';
import { Graph } from '../components/graph.js';
import { Empty, Page, Panel } from '../components/layout.js';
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
        <ul class="rows">
          {edges
            .toSorted((a, b) => Number(a.met) - Number(b.met))
            .map((edge) => (
              <li>
                <div class="grow">
                  <p>
                    {nameOf(byId.get(edge.from))} <span class="muted">needs {byId.get(edge.to)?.kind}</span>{' '}
                    {nameOf(byId.get(edge.to))} {edge.version}{' '}
                    {edge.tool && (
                      <span class="muted">
                        for its tool <code>{edge.tool}</code>
                      </span>
                    )}
                  </p>
                  {!edge.met && edge.hint && <p class="muted">{edge.hint}</p>}
                </div>
                <MetBadge {...edge} />
              </li>
            ))}
        </ul>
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
