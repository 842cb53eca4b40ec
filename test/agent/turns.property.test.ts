import { defineMode } from '@tenon/sdk';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { startAgent } from '../support/agent.js';
import { tool } from '../support/host.js';

const request = fc.record({
  id: fc.constantFrom('x', 'y', 'x_2'),
  name: fc.constantFrom('quick', 'slow', 'throws', 'denied', 'asked', 'aborts', 'unknown'),
});
const answer = fc.record({
  toolCalls: fc.array(request, { maxLength: 4 }),
  finish: fc.constantFrom('tool-calls', 'tool-calls', 'tool-calls', 'tool-calls', 'cut', 'context-overflow'),
});
const move = fc.record({
  does: fc.constantFrom('step', 'step', 'run', 'run', 'run', 'run', 'decline', 'say', 'throw'),
  which: fc.nat(5),
  waits: fc.boolean(),
});
const turnPlan = fc.record({
  moves: fc.array(move, { maxLength: 10 }),
  afterwards: fc.array(move, { maxLength: 3 }),
  abortsAtEvent: fc.nat(30),
});

test('every request gets exactly one result, and runs at most once, whatever the model and the mode do', async () => {
  let world;
  const counted = (name, handler) =>
    tool(name, {
      handler: ({ serial }) => {
        world.runs.push(serial);
        return handler();
      },
    });
  const play = async (turn, moves, tools) => {
    for (const { does, which, waits } of moves) {
      const chosen = world.requests.at(-1 - (which % world.requests.length));
      if (does === 'throw') throw new Error('The mode gave up');
      let work;
      if (does === 'step') work = turn.step({ tools }).then(({ toolCalls }) => world.requests.push(...toolCalls));
      else if (does === 'say') work = turn.say('Hm.');
      else if (chosen) work = does === 'run' ? turn.runTool(chosen) : turn.decline(chosen, 'No.');
      const settled = work?.catch(() => {});
      if (waits) await settled;
    }
  };
  const verdicts = { denied: { action: 'deny', reason: 'No.' }, asked: { action: 'ask', reason: 'Sure?' } };
  const own = {
    tools: [
      ...['quick', 'denied', 'asked'].map((name) => counted(name, () => 'ok')),
      counted('slow', () => new Promise(setImmediate)),
      counted('throws', () => Promise.reject(new Error('Broken'))),
      counted('aborts', () => new Promise(() => world.session.abort())),
    ],
    hooks: { onToolCall: ({ call }) => verdicts[call.name] },
    modes: [
      defineMode({
        name: 'wild',
        description: '',
        run(turn, ctx) {
          world.turn = turn;
          return play(turn, [{ does: 'step', waits: true }, ...world.moves], ctx.tools.list());
        },
      }),
    ],
    compactors: [{ name: 'none', description: '', compact: ({ messages }) => messages }],
    providers: [
      {
        name: 'wild',
        description: '',
        async *stream({ messages }) {
          world.sent.push(messages);
          const { toolCalls, finish } = world.answers[world.sent.length % world.answers.length];
          for (const call of toolCalls) yield { type: 'tool-call', ...call, input: { serial: world.serial++ } };
          if (finish !== 'cut') yield { type: 'finish', reason: finish };
        },
      },
    ],
  };
  const { agent } = await startAgent([], own, { config: { maxSteps: 3 } });
  const outcomes = new Set();

  const property = fc.property(
    fc.array(answer, { minLength: 1, maxLength: 5 }),
    fc.array(turnPlan, { minLength: 1, maxLength: 3 }),
    async (answers, plans) => {
      const session = await agent.open();
      world = { answers, session, serial: 0, runs: [], sent: [], requests: [] };
      const shown = [];
      for (const { moves, afterwards, abortsAtEvent } of plans) {
        world.moves = moves;
        let events = 0;
        const onEvent = (event) => {
          if (event.type === 'tool-result') shown.push(event.request.id);
          if (events++ === abortsAtEvent) session.abort();
        };
        outcomes.add((await session.send({ message: 'Go', onEvent, onAsk: () => events % 2 === 0 })).outcome);
        const atTheEnd = structuredClone([session.messages(), world.runs, events]);
        await play(world.turn, afterwards, []).catch(() => {});
        await new Promise(setImmediate);
        expect([session.messages(), world.runs, events]).toEqual(atTheEnd);
      }
      await session.close();

      for (const messages of [...world.sent, session.messages()]) {
        const expected = messages.flatMap(({ role, toolCalls = [] }) =>
          role === 'tool' ? [] : [role, ...toolCalls.map(({ id }) => id)],
        );
        expect(messages.map(({ role, callId }) => callId ?? role)).toEqual(expected);
      }
      const answered = session.messages().flatMap(({ callId }) => callId ?? []);
      expect(shown.sort()).toEqual([...new Set(answered)].sort());
      expect(shown).toHaveLength(answered.length);
      expect(world.runs).toEqual([...new Set(world.runs)]);
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 150 });
  expect([...outcomes].sort()).toEqual(['aborted', 'done', 'failed', 'step-limit']);
});
