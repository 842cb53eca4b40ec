import { z } from '@tenon/sdk';
import * as fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { textOf, tool } from '../support/host.js';
import { never, nextTurn, observer, SEED, withHost } from './helpers.js';

const HOOK_TIMEOUT_MS = 50;
const TOOLS = ['file_read', 'file_write', 'Bash'];
const STAGES = ['onToolInput', 'onToolCall', 'onToolResult'];
const MATCHES = {
  '*': TOOLS,
  'file_*': ['file_read', 'file_write'],
  '*_write': ['file_write'],
  '{Bash,file_read}': ['Bash', 'file_read'],
  'Bas?': ['Bash'],
  file: [],
  bash: [],
};
const FAULTS = ['throw', 'hang', 'invalid'];
const NOT_ANSWERS = [null, false, true, 0, '', 'allow', [], {}, { action: 'block' }, { input: 1 }, { result: 'x' }];
// What another stage could have returned.
const MISPLACED = {
  onToolInput: [{ action: 'ask', reason: 'Why?' }, { result: { content: [] } }],
  onToolCall: [{ input: {} }, { action: 'allow', input: {} }],
  onToolResult: [{ action: 'allow' }, { action: 'deny', reason: 'Late.' }],
};

const hookOf = (stage, passing, stopping) =>
  fc.option(
    fc.record({
      does: fc.oneof(
        { arbitrary: fc.constantFrom(...passing), weight: 7 },
        { arbitrary: fc.constantFrom(...stopping), weight: 1 },
      ),
      timing: fc.constantFrom('sync', 'promise', 'later'),
      mutates: fc.boolean(),
      globs: fc.option(fc.array(fc.constantFrom(...Object.keys(MATCHES)), { minLength: 1, maxLength: 2 }), { freq: 2 }),
      junk: fc.constantFrom(...NOT_ANSWERS, ...MISPLACED[stage]),
    }),
    { freq: 4 },
  );

const scenarios = fc.record({
  guards: fc.array(
    fc.record({
      onToolInput: hookOf('onToolInput', ['nothing', 'rewrite'], ['deny', ...FAULTS]),
      onToolCall: hookOf('onToolCall', ['nothing', 'allow', 'allow', 'ask'], ['deny', ...FAULTS]),
      onToolResult: hookOf('onToolResult', ['nothing', 'rewrite'], FAULTS),
    }),
    { maxLength: 5 },
  ),
  person: fc.constantFrom('absent', 'approves', 'approves', 'refuses'),
  calls: fc.array(fc.record({ name: fc.constantFrom(...TOOLS), data: fc.jsonValue({ maxDepth: 2 }) }), {
    minLength: 1,
    maxLength: 3,
  }),
});

/** What the contract says must happen to one call. */
function oracle({ guards, person }, { name, data }) {
  const steps = [];
  let input = { data, trail: [] };
  let text = 'ran';
  const asks = [];
  const end = (outcome, decidedBy) => ({ steps, outcome, decidedBy, text });
  for (const stage of STAGES) {
    if (stage === 'onToolCall') input = { ...input, filled: 'by the schema' };
    if (stage === 'onToolResult') {
      if (asks.length > 0 && person !== 'absent') steps.push({ who: 'person', input });
      if (asks.length > 0 && person !== 'approves') return end('denied', asks[0]);
      steps.push({ who: 'handler', input });
    }
    for (const [index, { [stage]: hook }] of guards.entries()) {
      if (!hook || (hook.globs && !hook.globs.some((glob) => MATCHES[glob].includes(name)))) continue;
      const id = `guard-${index}`;
      steps.push({ who: `${id} ${stage}`, input });
      if (hook.does === 'deny' || FAULTS.includes(hook.does)) {
        return end(stage === 'onToolResult' ? 'withheld' : 'denied', id);
      }
      if (hook.does === 'ask') asks.push(id);
      if (hook.does === 'rewrite' && stage === 'onToolInput') input = { ...input, trail: [...input.trail, id] };
      if (hook.does === 'rewrite' && stage === 'onToolResult') text += ` ${id}`;
    }
  }
  return end('ok', asks[0]);
}

function spoil(input) {
  input.trail.push('spoilt');
  if (input.data && typeof input.data === 'object') input.data[0] = 'spoilt';
  input.extra = true;
}

function guardFrom(spec, id, note) {
  const hooks = STAGES.filter((stage) => spec[stage]).map((stage) => {
    const { does, timing, mutates, globs, junk } = spec[stage];
    const answer = ({ call, result }) => {
      const input = structuredClone(call.input);
      const text = result && textOf(result);
      if (mutates) {
        spoil(call.input);
        call.name = 'spoilt';
        result?.content.push({ type: 'text', text: 'spoilt' });
      }
      if (does === 'throw') throw new Error('It broke.');
      if (does === 'hang') return never();
      if (does === 'invalid') return junk;
      if (does === 'nothing') return undefined;
      if (does !== 'rewrite') return does === 'allow' ? { action: does } : { action: does, reason: 'Because.' };
      if (result) return { result: { content: [{ type: 'text', text: `${text} ${id}` }] } };
      return { input: { ...input, trail: [...input.trail, id] } };
    };
    const handler = (ctx) => {
      note(ctx.call.sessionId, `${id} ${stage}`, ctx.call.input);
      if (timing === 'sync') return answer(ctx);
      return (timing === 'later' ? nextTurn() : Promise.resolve()).then(() => answer(ctx));
    };
    return [stage, globs ? { tools: globs, handler } : handler];
  });
  return { name: id, hooks: Object.fromEntries(hooks) };
}

/** Lets the clock move only when every call has ended or hangs, so that a slow machine makes no hook late. */
async function settled(work) {
  let done = false;
  void work.finally(() => {
    done = true;
  });
  for (let turns = 1; !done; turns++) {
    await nextTurn();
    if (turns % 40 === 0) vi.advanceTimersByTime(HOOK_TIMEOUT_MS + 1);
  }
  return work;
}

/** Makes the scenario's calls at the same time, on one host. */
async function play({ guards, person, calls }) {
  const steps = calls.map(() => []);
  const note = (session, who, input) => steps[session].push({ who, input: structuredClone(input) });
  const inputSchema = z.object({
    data: z.unknown(),
    trail: z.array(z.string()),
    filled: z.string().default('by the schema'),
  });
  const handler = (input, { sessionId }) => {
    note(sessionId, 'handler', input);
    spoil(input);
    return 'ran';
  };
  const onAsk = async ({ call }) => {
    note(call.sessionId, 'person', call.input);
    spoil(call.input);
    return person === 'approves';
  };
  const seen = observer();
  const plugins = [
    ...guards.map((spec, index) => guardFrom(spec, `guard-${index}`, note)),
    { name: 'tools', tools: TOOLS.map((name) => tool(name, { inputSchema, handler })) },
    seen.plugin,
  ];
  const options = { plugins, config: { hookTimeoutMs: HOOK_TIMEOUT_MS }, ...(person !== 'absent' && { onAsk }) };
  const inputs = calls.map(({ data }) => ({ data: structuredClone(data), trail: [] }));
  const results = await withHost(options, (host) =>
    settled(Promise.all(calls.map(({ name }, index) => host.callTool(name, inputs[index], { sessionId: `${index}` })))),
  );
  return calls.map((_, index) => ({
    steps: steps[index],
    input: inputs[index],
    result: results[index],
    events: seen.finished().filter(({ call }) => call.sessionId === `${index}`),
  }));
}

async function forEveryCall(seed, check) {
  const outcomes = new Set();
  const property = fc.property(scenarios, async (scenario) => {
    for (const [index, actual] of (await play(scenario)).entries()) {
      const expected = oracle(scenario, scenario.calls[index]);
      outcomes.add(expected.outcome);
      check(actual, expected, scenario.calls[index]);
    }
  });
  await fc.assert(property, { seed, numRuns: 150 });
  expect([...outcomes].sort()).toEqual(['denied', 'ok', 'withheld']);
}

const names = (steps) => steps.map(({ who }) => who);

describe('for any chain of guards', () => {
  beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
  afterEach(() => void vi.useRealTimers());

  it('hooks run in registration order, once each, and none runs after a deny or a failure', () =>
    forEveryCall(SEED, (actual, expected) => expect(names(actual.steps)).toEqual(names(expected.steps))));

  it('the handler runs only if no guard denied or failed, and the person approved any ask', () =>
    forEveryCall(SEED + 1, ({ steps, result }, { outcome, decidedBy, text }) => {
      expect(steps.filter(({ who }) => who === 'handler')).toHaveLength(outcome === 'denied' ? 0 : 1);
      if (outcome === 'ok') return expect(result).toEqual({ content: [{ type: 'text', text }] });
      expect(result.isError).toBe(true);
      expect(textOf(result)).toContain(decidedBy);
    }));

  it('the guards, the person and the handler get the same input, whatever each does to its argument', () =>
    forEveryCall(SEED + 2, (actual, expected, { data }) => {
      expect(actual.steps).toEqual(expected.steps);
      expect(actual.input).toEqual({ data, trail: [] });
    }));

  it('each call ends in one tool.finished, which says who decided and which hooks ran', () =>
    forEveryCall(SEED + 3, ({ events }, { steps, outcome, decidedBy }, { name }) => {
      const verdict = outcome === 'denied' ? 'deny' : 'allow';
      expect(events).toMatchObject([{ call: { name }, outcome, verdict, decidedBy }]);
      const hooks = events[0].hooks.map(({ plugin, hook }) => `${plugin} ${hook}`);
      expect(hooks).toEqual(names(steps).filter((who) => who.startsWith('guard')));
    }));
});
