import dagre from '@dagrejs/dagre';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Tone } from './badge.js';
import { Scroller } from './layout.js';

const NODE = { width: 208, height: 52 };

interface Props {
  label: string;
  nodes: { id: string; tone: Tone; content: ComponentChildren }[];
  edges: { from: string; to: string; tone: Tone; dashed: boolean }[];
}

interface Point {
  x: number;
  y: number;
}

function layOut({ nodes, edges }: Props) {
  const graph = new dagre.graphlib.Graph({ multigraph: true });
  graph.setGraph({ rankdir: 'LR', nodesep: 16, ranksep: 96, marginx: 8, marginy: 8 });
  for (const { id } of nodes) graph.setNode(id, { ...NODE });
  for (const [index, { from, to }] of edges.entries()) graph.setEdge(from, to, {}, `${index}`);
  dagre.layout(graph);
  return {
    size: graph.graph() as { width: number; height: number },
    centres: nodes.map(({ id }) => graph.node(id) as Point),
    routes: edges.map(({ from, to }, index) => graph.edge(from, to, `${index}`).points as Point[]),
  };
}

/** A curve that leaves each point, and reaches the next, on the level. */
const curveThrough = (points: Point[]): string =>
  points
    .map(({ x, y }, index) => {
      const last = points[index - 1];
      const half = last && (last.x + x) / 2;
      return last ? `C${half},${last.y} ${half},${y} ${x},${y}` : `M${x},${y}`;
    })
    .join(' ');

function arrow(from: Point, to: Point, route: Point[]) {
  const way = to.x > from.x ? 1 : -1;
  const start = { x: from.x + (way * NODE.width) / 2, y: from.y };
  const end = { x: to.x - (way * NODE.width) / 2, y: to.y };
  // Between neighbouring columns there is nothing to go around. An edge of a cycle keeps its own track.
  const between = route.length > 3 || way < 0 ? route.slice(1, -1) : [];
  return {
    line: curveThrough([start, ...between, { ...end, x: end.x - way * 7 }]),
    head: `M${end.x},${end.y} l${-way * 8},-4.5 v9 z`,
  };
}

export function Graph(props: Props) {
  const { label, nodes, edges } = props;
  const outline = JSON.stringify([nodes.map(({ id }) => id), edges.map(({ from, to }) => [from, to])]);
  const { size, centres, routes } = useMemo(() => layOut(props), [outline]);
  const centreOf = (wanted: string) => centres[nodes.findIndex(({ id }) => id === wanted)] as Point;
  return (
    <Scroller label={label}>
      <div class="graph" style={{ width: `${size.width}px` }}>
        <svg width={size.width} height={size.height} aria-hidden="true">
          {edges.map(({ from, to, tone, dashed }, index) => {
            const { line, head } = arrow(centreOf(from), centreOf(to), routes[index] ?? []);
            return (
              <g data-tone={tone}>
                <path class="edge" d={line} stroke-dasharray={dashed ? '5 4' : undefined} />
                <path d={head} />
              </g>
            );
          })}
        </svg>
        {nodes.map(({ id, tone, content }) => {
          const { x, y } = centreOf(id);
          const box = { left: `${x}px`, top: `${y}px`, width: `${NODE.width}px`, height: `${NODE.height}px` };
          return (
            <div key={id} class="node" data-tone={tone} style={box}>
              {content}
            </div>
          );
        })}
      </div>
    </Scroller>
  );
}
