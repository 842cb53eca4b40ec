import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { tool } from '../support/host.js';
import { nextTurn, SEED, withHost } from './helpers.js';

const idOf = (index) => `plugin-${index}`;

// An edge to the index after the last names a plugin that is not installed.
const graphs = fc.integer({ min: 1, max: 7 }).chain((size) => {
  const edge = fc.record({ to: fc.nat(size), kind: fc.constantFrom('plugin', 'tool'), optional: fc.boolean() });
  const node = fc.record({
    edges: fc.array(edge, { maxLength: 2 }),
    hasInit: fc.boolean(),
    turns: fc.nat(2),
    disabled: fc.nat(9).map((roll) => roll === 9),
  });
  return fc.array(node, { minLength: size, maxLength: size });
});

const required = ({ optional }) => !optional;

/** The nodes that one or more of the followed edges lead to. */
function reachable(graph, from, follows) {
  const next = (index) => (graph[index]?.edges ?? []).filter((edge) => follows(edge, index)).map(({ to }) => to);
  const reached = new Set(next(from));
  for (const index of reached) for (const to of next(index)) reached.add(to);
  return reached;
}

const binds = (graph) => (edge, from) => required(edge) && !graph[from].disabled;
const inCycle = (graph, index) => reachable(graph, index, binds(graph)).has(index);

function stateOf(graph, index) {
  if (graph[index].disabled) return 'disabled';
  const needed = [index, ...reachable(graph, index, binds(graph))];
  return needed.every((other) => graph[other]?.disabled === false && !inCycle(graph, other)) ? 'active' : 'skipped';
}

const isActive = (graph, index) => index < graph.length && stateOf(graph, index) === 'active';

/** Each [provider, dependant] whose order is promised. An optional edge promises none if it is part of a circle. */
function orderedPairs(graph) {
  const orders = (edge, from) =>
    isActive(graph, edge.to) && (required(edge) || !reachable(graph, edge.to, () => true).has(from));
  return graph.flatMap((_, index) =>
    isActive(graph, index) ? [...reachable(graph, index, orders)].map((provider) => [provider, index]) : [],
  );
}

async function play(graph) {
  const log = [];
  const plugins = graph.map(({ edges, hasInit, turns }, index) => {
    const slowly = (what) => async () => {
      log.push(`${what} ${index} begins`);
      for (let turn = 0; turn < turns; turn++) await nextTurn();
      log.push(`${what} ${index} ends`);
    };
    return {
      name: idOf(index),
      tools: [tool(idOf(index))],
      requirements: edges.map(({ to, kind, optional }) => ({ kind, name: idOf(to), optional })),
      hooks: { ...(hasInit && { onInit: slowly('init') }), onShutdown: slowly('shutdown') },
    };
  });
  const switches = graph.map(({ disabled }, index) => [idOf(index), { enabled: !disabled }]);
  const config = { plugins: Object.fromEntries(switches) };
  return withHost({ plugins, config }, (host) => ({ log, plugins: host.plugins(), tools: host.listTools() }));
}

const forEveryGraph = (check) =>
  fc.assert(
    fc.property(graphs, async (graph) => check(graph, await play(graph))),
    { seed: SEED, numRuns: 200 },
  );

describe('for any graph of requirements', () => {
  it('a plugin is active exactly if all that it needs is, and only the members of a cycle report one', () =>
    forEveryGraph((graph, { plugins, tools }) => {
      expect(plugins.map(({ state }) => state)).toEqual(graph.map((_, index) => stateOf(graph, index)));
      expect(tools.map(({ name }) => name)).toEqual(graph.flatMap((_, i) => (isActive(graph, i) ? idOf(i) : [])));
      for (const [index, { state, problems }] of plugins.entries()) {
        expect(problems.some(({ code }) => code === 'cycle')).toBe(inCycle(graph, index));
        if (state === 'disabled') continue;
        expect(problems).toHaveLength(graph[index].edges.filter(({ to }) => !isActive(graph, to)).length);
      }
    }));

  it('each active plugin starts once, after its providers, and stops once, before them', () =>
    forEveryGraph((graph, { log }) => {
      const count = (line) => log.filter((other) => other === line).length;
      for (const [index, { hasInit }] of graph.entries()) {
        expect(count(`init ${index} begins`)).toBe(Number(hasInit && isActive(graph, index)));
        expect(count(`shutdown ${index} ends`)).toBe(Number(isActive(graph, index)));
      }
      const expectOrder = (first, second) => expect(log.indexOf(first), first).toBeLessThan(log.indexOf(second));
      for (const [provider, dependant] of orderedPairs(graph)) {
        expectOrder(`shutdown ${dependant} ends`, `shutdown ${provider} begins`);
        if (!graph[provider].hasInit || !graph[dependant].hasInit) continue;
        expectOrder(`init ${provider} ends`, `init ${dependant} begins`);
      }
    }));
});
