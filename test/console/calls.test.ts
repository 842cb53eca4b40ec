import { once } from 'node:events';
import { z } from '@tenon/sdk';
import { describe, expect, test, vi } from 'vitest';
import { tool } from '../support/host.js';
import { sandbox } from '../support/sandbox.js';
import { openConsole } from './support.js';

describe('the playground', () => {
  test("shows a call's progress and its path through the hooks", async () => {
    const handler = (input, ctx) => {
      ctx.progress(1, 2, 'half');
      return { ...input, via: ctx.origin.via };
    };
    const onToolCall = ({ call }) => (call.input.no ? { action: 'deny', reason: 'Not that.' } : undefined);
    const page = await openConsole(sandbox(), {
      plugins: [
        { name: 'work', tools: [tool('echo', { handler, group: 'hidden' })] },
        { name: 'rewriter', hooks: { onToolInput: ({ call }) => ({ input: { ...call.input, added: 1 } }) } },
        { name: 'guard', hooks: { onToolCall } },
      ],
    });
    expect((await page.get('tools')).tools).toContainEqual(
      expect.objectContaining({ name: 'echo', plugin: 'work', group: 'hidden' }),
    );

    const { result, progress } = await page.run('call', { tool: 'echo', input: {} });
    expect(progress).toEqual([{ type: 'progress', progress: 1, total: 2, message: 'half' }]);
    expect(JSON.parse(result.result.content[0].text)).toEqual({ added: 1, via: 'console' });
    expect(result.hooks).toEqual([
      { plugin: 'rewriter', hook: 'onToolInput', verdict: 'rewrite', durationMs: expect.any(Number) },
      { plugin: 'guard', hook: 'onToolCall', verdict: 'allow', durationMs: expect.any(Number) },
    ]);
    expect(await page.call('echo', { no: true })).toMatchObject({
      outcome: 'denied',
      decidedBy: 'guard',
      result: { isError: true },
    });
  });

  test("puts a guard's question and a tool's form to the person", async () => {
    const handler = vi.fn((_, ctx) => ctx.elicit('who', { message: 'Who?', schema: z.object({ name: z.string() }) }));
    const hooks = { onToolCall: () => ({ action: 'ask', reason: 'Sure?' }) };
    const page = await openConsole(sandbox(), { plugins: [{ name: 'p', tools: [tool('greet', { handler })], hooks }] });
    const greet = (answer) => page.run('call', { tool: 'greet', input: { n: 1 } }, () => answer);

    expect((await greet({ action: 'decline' })).result.outcome).toBe('denied');
    expect(handler).not.toHaveBeenCalled();
    const { questions, result } = await greet({ action: 'accept', content: { name: 'Ada' } });
    expect(questions).toMatchObject([
      { kind: 'ask', tool: 'greet', input: { n: 1 }, asks: [{ plugin: 'p', reason: 'Sure?' }] },
      { kind: 'elicit', message: 'Who?', schema: { required: ['name'] } },
    ]);
    expect(result.result.content[0].text).toContain('Ada');

    const events = page.open('call', { tool: 'greet', input: {} });
    const [{ value: started }, { value: question }] = [await events.next(), await events.next()];
    await page.post('cancel', { run: started.run });
    expect((await events.next()).value.result.outcome).toBe('cancelled');
    expect((await page.post('answer', { id: question.id, action: 'accept' })).httpStatus).toBe(404);
    expect(handler).toHaveBeenCalledOnce();
  });

  test('cancels a call when its page leaves, and when the console stops', async () => {
    const signals = [];
    const handler = (_, { signal }) => signals.push(signal) && once(signal, 'abort');
    const page = await openConsole(sandbox(), { plugins: [{ name: 'p', tools: [tool('wait', { handler })] }] });
    const begin = async (count) => {
      const events = page.open('call', { tool: 'wait', input: {} });
      await events.next();
      await expect.poll(() => signals.length).toBe(count);
      return events;
    };

    const [left] = [await begin(1), await begin(2)];
    await left.return();
    await expect.poll(() => signals.map(({ aborted }) => aborted), { timeout: 10_000 }).toEqual([true, false]);
    await page.served.close();
    expect(signals[1].aborted).toBe(true);
  });
});
