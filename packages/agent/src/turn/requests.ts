import { copyJson, errorResult } from '@tenon/core/internal';
import type { CallOutcome, ListedTool, ToolRequest, ToolResult } from '@tenon/sdk';
import { handled } from './handled.js';
import type { TurnScope } from './turn-scope.js';

interface Answer {
  result: ToolResult;
  outcome: CallOutcome;
  decidedBy?: string;
}

interface Slot {
  /** As it was stored, whatever the mode has done to its copy. */
  request: ToolRequest;
  isOffered: boolean;
  result?: Promise<ToolResult>;
}

const notRun = ({ name }: ToolRequest, why: string, outcome: CallOutcome): Answer => ({
  result: errorResult(`${name} was not run. ${why}`),
  outcome,
});

/** A turn's tool requests. Each gets exactly one result: the first answer stands, and the last is given here. */
export class Requests {
  readonly #slots = new Map<string, Slot>();

  constructor(private readonly scope: TurnScope) {}

  /** Some models use an id twice, in one answer or in each, and some providers refuse that. */
  withUniqueIds(wishes: ToolRequest[]): ToolRequest[] {
    if (wishes.length === 0) return wishes;
    const taken = new Set([...this.scope.setting.history.requestIds(), ...this.#slots.keys()]);
    return wishes.map((wish) => {
      let { id } = wish;
      for (let count = 2; taken.has(id); count++) id = `${wish.id}_${count}`;
      taken.add(id);
      return { ...wish, id };
    });
  }

  expect(requests: ToolRequest[], offered: readonly ListedTool[]): void {
    for (const request of requests) {
      this.#slots.set(request.id, { request, isOffered: offered.some(({ name }) => name === request.name) });
    }
  }

  run(given: ToolRequest, readOnly = false): Promise<ToolResult> {
    const { host } = this.scope.setting;
    const answering = async () => {
      const slot = this.#slots.get(given?.id);
      if (!slot)
        throw new TypeError("turn.runTool takes one of a step's toolCalls. For any other call, use ctx.callTool");
      const { name, input } = slot.request;
      const result = await this.#answer(slot, async () => {
        if (!slot.isOffered) return this.#notOffered(slot.request);
        const options = { ...this.scope.callOptions, readOnly };
        const { result, outcome, decidedBy } = await host.runTool(name, copyJson(input), options);
        return { result, outcome, ...(decidedBy && { decidedBy }) };
      });
      return copyJson(result);
    };
    return handled(answering());
  }

  decline(given: ToolRequest, reason: string): void {
    const slot = this.#slots.get(given?.id);
    if (slot) void this.#answer(slot, async () => ({ result: errorResult(String(reason)), outcome: 'denied' }));
  }

  /** Gives an error to each request that nothing has taken up, and waits for the others. */
  async answerAll(): Promise<void> {
    const why = () => this.scope.ending?.reason ?? 'The mode passed over it.';
    const slots = [...this.#slots.values()];
    await Promise.allSettled(
      slots.map((slot) => this.#answer(slot, async () => notRun(slot.request, why(), 'cancelled'))),
    );
  }

  #answer(slot: Slot, find: () => Promise<Answer>): Promise<ToolResult> {
    const { scope } = this;
    const { request } = slot;
    // Deferred, so that the slot is taken before any listener runs.
    slot.result ??= handled(
      Promise.resolve().then(async () => {
        scope.show({ type: 'tool-call', request });
        const why = scope.ending?.reason ?? 'The turn had ended.';
        const answer = scope.signal.aborted ? notRun(request, why, 'cancelled') : await find();
        try {
          return scope.record({ role: 'tool', callId: request.id, name: request.name, result: answer.result }).result;
        } finally {
          scope.show({ type: 'tool-result', request, ...answer });
        }
      }),
    );
    return slot.result;
  }

  #notOffered(request: ToolRequest): Answer {
    const exists = this.scope.setting.host.listTools().some(({ name }) => name === request.name);
    return exists
      ? notRun(request, 'It is not offered in this mode. Use only the tools that you were given.', 'denied')
      : notRun(request, 'There is no such tool. Use only the tools that you were given.', 'unknown_tool');
  }
}
