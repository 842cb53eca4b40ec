import { copyJson, toJson } from '@tenon/core/internal';
import type { ActiveBlocks, ModelEvent, ModelRequest, Step, ToolRequest, Turn } from '@tenon/sdk';
import pLimit from 'p-limit';
import { Compactions } from './compactions.js';
import { handled } from './handled.js';
import { Requests } from './requests.js';
import type { TurnScope } from './turn-scope.js';

type Prompt = Pick<ModelRequest, 'system' | 'tools'>;
type Finish = Extract<ModelEvent, { type: 'finish' }>;

/** What a mode drives. Whatever it does, and whenever, the history stays one that a model accepts. */
export class Steps {
  readonly #inOrder = pLimit(1);
  readonly #requests: Requests;
  readonly #limit: number;
  #taken = 0;

  constructor(
    private readonly scope: TurnScope,
    private readonly provider: ActiveBlocks['provider'],
  ) {
    this.#requests = new Requests(scope);
    this.#limit = scope.setting.options.maxSteps ?? scope.setting.host.limits().maxSteps;
  }

  asTurn(message: string): Turn {
    return {
      message,
      messages: () => this.scope.setting.history.copy(),
      step: ({ system, tools } = {}) => this.#next(() => this.#step({ system, tools })),
      say: (text) => this.#next(() => this.#say(text)),
      runTool: (request, options) => this.#requests.run(request, options?.readOnly),
      decline: (request, reason) => this.#requests.decline(request, reason),
    };
  }

  /** Once the turn has ended, waits for what the mode left running, and answers what it left open. */
  settle(): Promise<void> {
    return this.#inOrder(() => this.#requests.answerAll());
  }

  #next<T>(work: () => Promise<T>): Promise<T> {
    return handled(
      this.#inOrder(async () => {
        await this.#requests.answerAll();
        this.scope.signal.throwIfAborted();
        return work();
      }),
    );
  }

  async #step(prompt: Prompt): Promise<Step> {
    const { scope } = this;
    if (this.#taken++ >= this.#limit) {
      const reason = `The turn reached its limit of ${this.#limit} steps. Tell it to go on, or raise maxSteps.`;
      scope.ending = { outcome: 'step-limit', reason };
      throw new Error(reason);
    }
    const compactions = new Compactions(scope, (request) => this.#reviewedStream(request));
    await compactions.fitLimit();
    for (;;) {
      const isHeld = scope.setting.host.reviewsResponses();
      const { said, wishes, finish } = await this.#listen(prompt, isHeld);
      if (finish.reason === 'context-overflow') {
        await compactions.afterOverflow();
        continue;
      }
      const toolCalls = this.#requests.withUniqueIds(wishes);
      const text = await this.#review(said);
      // It holds the model's reasoning, which is signed, and so cannot be rewritten as the text can.
      const answer = this.#keep(text, toolCalls, isHeld ? undefined : finish.providerData);
      if (isHeld) scope.setting.history.keepUnstored(answer.toolCalls, finish.providerData);
      this.#requests.expect(answer.toolCalls, prompt.tools ?? []);
      if (isHeld && answer.text) scope.show({ type: 'text', text: answer.text });
      // A resume must know of each tool that may have run.
      if (answer.toolCalls.length > 0) await scope.sync();
      return { text: answer.text, toolCalls: copyJson(answer.toolCalls), finish: finish.reason };
    }
  }

  async #say(given: string): Promise<void> {
    if (typeof given !== 'string') throw new TypeError('turn.say takes a string');
    const { text } = this.#keep(await this.#review(given), []);
    if (text) this.scope.show({ type: 'text', text });
  }

  #stream(request: Omit<ModelRequest, 'model'>): AsyncIterable<ModelEvent> {
    return this.scope.metered(this.provider.stream({ ...request, model: this.scope.setting.options.model }));
  }

  /** For a compactor: what the model tells it may be stored, and shown when the session is resumed. */
  async *#reviewedStream(request: Omit<ModelRequest, 'model'>): AsyncGenerator<ModelEvent> {
    let said = '';
    for await (const event of this.#stream(request)) {
      if (event.type === 'text') said += event.text;
      if (event.type === 'finish' && said) yield { type: 'text', text: await this.#review(said) };
      if (event.type === 'tool-call') yield event;
      if (event.type === 'finish')
        yield this.scope.setting.host.reviewsResponses() ? { ...event, providerData: undefined } : event;
    }
  }

  /** Takes in a whole answer. Of one that breaks off, nothing is kept. */
  async #listen(prompt: Prompt, isHeld: boolean): Promise<{ said: string; wishes: ToolRequest[]; finish: Finish }> {
    let said = '';
    const wishes: ToolRequest[] = [];
    let finish: Finish = { type: 'finish', reason: 'stop' };
    for await (const event of this.#stream({ ...prompt, messages: this.scope.setting.history.forProvider() })) {
      if (event.type === 'finish') finish = event;
      else if (event.type === 'tool-call') wishes.push({ id: event.id, name: event.name, input: event.input ?? {} });
      else {
        said += event.text;
        if (!isHeld) this.scope.show(event);
      }
    }
    return { said, wishes, finish };
  }

  async #review(text: string): Promise<string> {
    const { scope } = this;
    if (!text || !scope.setting.host.reviewsResponses()) return text;
    const judged = await scope.setting.host.judgeResponse(text, scope.callOptions);
    if (judged.reason !== undefined) throw scope.end({ outcome: 'failed', reason: judged.reason });
    return judged.message;
  }

  #keep(text: string, toolCalls: ToolRequest[], providerData?: unknown): Omit<Step, 'finish'> {
    const { scope } = this;
    scope.signal.throwIfAborted();
    // Providers refuse a history with an empty message in it.
    if (!text && toolCalls.length === 0) return { text, toolCalls };
    // As JSON, so that it is the same after a resume.
    const stored = scope.record(JSON.parse(toJson({ role: 'assistant', text, toolCalls, providerData })));
    scope.text = stored.text || scope.text;
    return stored;
  }
}
