import type { BlockContext, FinishReason, ModelRequest, Provider, Usage } from '@tenon/sdk';

/** One answer. A string is its text, and an `Error` is thrown. */
export type ScriptedAnswer =
  | string
  | Error
  | {
      /** A list is streamed piece by piece. */
      text?: string | readonly string[];
      toolCalls?: readonly { name: string; input?: unknown; id?: string }[];
      /** Default: `tool-calls` if there are any, or else `stop`. With `false`, the stream is cut off before its end. */
      finish?: FinishReason | false;
      usage?: Usage;
    };

export type ScriptedStep =
  ScriptedAnswer | ((request: ModelRequest, ctx: BlockContext) => ScriptedAnswer | Promise<ScriptedAnswer>);

export interface ScriptedProvider extends Provider {
  /** What it has been asked, oldest first. */
  readonly requests: ModelRequest[];
}

/**
 * A provider that gives these answers, one for each request. A request past the last fails its turn.
 *
 * @example
 * const provider = scriptedProvider([{ toolCalls: [{ name: 'find_notes', input: { word: 'tenon' } }] }, 'Found two.']);
 * const plugin = await testPlugin(notes, { provider });
 * const { text, calls } = await plugin.turn('Which notes mention Tenon?');
 */
export function scriptedProvider(steps: readonly ScriptedStep[], { name = 'scripted' } = {}): ScriptedProvider {
  const requests: ModelRequest[] = [];
  let calls = 0;
  const provider: Provider = {
    name,
    description: 'Answers from a script.',
    async *stream(request, ctx) {
      const step = steps[requests.push(request) - 1];
      if (step === undefined)
        throw new Error(`this is request ${requests.length}, and its script ends at ${steps.length}`);
      const answer = typeof step === 'function' ? await step(request, ctx) : step;
      if (answer instanceof Error) throw answer;
      const {
        text = [],
        toolCalls = [],
        finish,
        usage,
      }: Exclude<ScriptedAnswer, string | Error> = typeof answer === 'string' ? { text: answer } : answer;
      for (const piece of [text].flat()) yield { type: 'text', text: piece };
      for (const { id = `call_${++calls}`, name, input = {} } of toolCalls)
        yield { type: 'tool-call', id, name, input };
      if (finish !== false)
        yield { type: 'finish', reason: finish ?? (toolCalls.length > 0 ? 'tool-calls' : 'stop'), usage };
    },
  };
  // Hidden, since a host refuses a block with a key that it does not know.
  return Object.defineProperty(provider, 'requests', { value: requests }) as ScriptedProvider;
}
