import type { LanguageModelV4StreamPart } from '@ai-sdk/provider';
import type { FinishReason, ModelEvent, ToolRequest } from '@tenon/sdk';
import type { Replay, ReplayPart } from './replay.js';

type Finish = Extract<LanguageModelV4StreamPart, { type: 'finish' }>;

const EARLY_ENDS: Record<string, FinishReason> = { length: 'length', 'content-filter': 'filtered' };

/** Gathers one streamed answer. Its tool calls are held until it has finished, so that a cut stream gives none. */
export class Answer {
  hasText = false;
  readonly #calls: ToolRequest[] = [];
  readonly #parts: ReplayPart[] = [];

  constructor(private readonly source: string) {}

  add(part: LanguageModelV4StreamPart): void {
    const last = this.#parts.at(-1);
    if (part.type === 'text-delta' && part.delta && !this.hasText) {
      this.hasText = true;
      this.#parts.push({ type: 'text' });
    } else if (part.type === 'reasoning-start') {
      this.#parts.push({ type: 'reasoning', text: '', options: part.providerMetadata });
    } else if (part.type === 'reasoning-delta' && last?.type === 'reasoning') {
      last.text += part.delta;
      last.options = part.providerMetadata ?? last.options;
    } else if (part.type === 'tool-call') {
      this.#calls.push({ id: part.toolCallId, name: part.toolName, input: parseArguments(part.input) });
      this.#parts.push({ type: 'tool-call', options: part.providerMetadata });
    }
  }

  *finish({ finishReason, usage, providerMetadata }: Finish): Generator<ModelEvent> {
    for (const call of this.#calls) yield { type: 'tool-call', ...call };
    // Some servers say `stop` after a tool call.
    const reason = EARLY_ENDS[finishReason.unified] ?? (this.#calls.length > 0 ? 'tool-calls' : 'stop');
    const [inputTokens, outputTokens = 0] = [usage.inputTokens.total, usage.outputTokens.total];
    const providerData = this.#replay(providerMetadata);
    yield {
      type: 'finish',
      reason,
      ...(inputTokens !== undefined && { usage: { inputTokens, outputTokens } }),
      ...(providerData && { providerData }),
    };
  }

  #replay({ openaiCompatible }: Finish['providerMetadata'] = {}): Replay | undefined {
    // Reasoning with no signature goes back in the message's own fields, if at all.
    const parts = this.#parts.filter((part) => part.type !== 'reasoning' || part.options);
    if (openaiCompatible) return { source: this.source, parts, options: { openaiCompatible } };
    return parts.some((part) => part.options) ? { source: this.source, parts } : undefined;
  }
}

/** Text that is not JSON is passed on as it is, to come back to the model as that call's error. */
function parseArguments(text: string): unknown {
  try {
    return text.trim() ? JSON.parse(text) : {};
  } catch {
    return text;
  }
}
