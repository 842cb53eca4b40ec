import { z } from '@tenon/sdk';
import { generateText, isStepCount, tool } from 'ai';
import { MockLanguageModelV4 } from 'ai/test';

export const ending = (unified) => ({ finishReason: { unified }, usage: { inputTokens: {}, outputTokens: {} } });

/** A program's own tool, which takes any object. */
export const own = (execute, more) => tool({ inputSchema: z.looseObject({}), execute, ...more });

/** Has a mock model call one tool. `told` is what the model then reads, and `part` what the program gets. */
export async function modelCalls(tools, toolName, input = {}, options = {}) {
  const replies = [
    ['tool-calls', { type: 'tool-call', toolCallId: 'call-1', toolName, input: JSON.stringify(input) }],
    ['stop', { type: 'text', text: 'Done.' }],
  ];
  const model = new MockLanguageModelV4({
    async doGenerate() {
      const [unified, part] = replies.shift();
      return { content: [part], ...ending(unified), warnings: [] };
    },
  });
  const { steps, responseMessages } = await generateText({
    model,
    tools,
    prompt: 'Go.',
    stopWhen: isStepCount(2),
    ...options,
  });
  return {
    offered: model.doGenerateCalls[0].tools,
    told: model.doGenerateCalls[1]?.prompt.at(-1).content[0].output,
    part: steps[0].content.at(-1),
    responseMessages,
  };
}
