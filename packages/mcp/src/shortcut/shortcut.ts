// Answers plain calls and listings ahead of the SDK, on stdio and HTTP, through the same pipeline. Whatever turns out
// not to be plain, such as a question, progress or an image, is handed over: the SDK's path then adopts the running call.
import type { CallOptions, FinishedCall, Host } from '@tenon/core';
import { blank, isRecord, shapeKeeper } from '@tenon/core/internal';
import { type Client, SERVER_INFO } from '../identity.js';
import type { Visit } from '../serving/visit.js';
import { Adoption } from './adoption.js';
import { hasOnly, type PlainRequest } from './plain-request.js';

// A key that no client sends.
const TICKET = `tenon/ticket-${Math.random()}`;
const keepShape = shapeKeeper();
const BLANK_OPTIONS = blank('via', 'client', 'caller', 'sessionId', 'onStart', 'onAsk', 'onElicit', 'onProgress');

const handedOver = new Map<unknown, Shortcut>();

const STAMP = `"resultType":"complete","_meta":${JSON.stringify({ 'io.modelcontextprotocol/serverInfo': SERVER_INFO })}`;
export const UNCACHED = { ttlMs: 0, cacheScope: 'private' };

/** The reply to a request, as JSON. `result` must have a key. */
export function replyTo({ message, sender }: PlainRequest, result: object): string {
  const json = JSON.stringify(result);
  return `{"result":${sender ? `${json.slice(0, -1)},${STAMP}}` : json},"jsonrpc":"2.0","id":${JSON.stringify(message.id)}}`;
}

/** Exactly one of these is called, unless the request is cancelled first. */
export interface Exits {
  answer(json: string, shortcut: Shortcut): void;
  /** Gives the request to the SDK. Call `shortcut.cancel()` if that will never run its handler. */
  handOver(message: PlainRequest['message'], shortcut: Shortcut): void;
}

/** One request about tools. */
export class Shortcut {
  #state: 'open' | 'handed over' | 'ended' = 'open';
  #finished: Promise<FinishedCall> | undefined;
  #run: { cancel(): void } | undefined;
  #adoption: Adoption | undefined;

  constructor(
    readonly request: PlainRequest,
    private readonly exits: Exits,
  ) {}

  start(visit: Visit, client: Client, caller: string | undefined): void {
    keepShape(this);
    visit.open(client.name, caller);
    const failed = () => this.handOver();
    // A listing does not wait for the session's hooks.
    if (this.request.message.method === 'tools/list')
      Promise.resolve(visit.starting).then((host) => this.#list(host), failed);
    else visit.whenReady().then((host) => this.#call(host, visit, client, caller), failed);
  }

  get isOpen(): boolean {
    return this.#state === 'open';
  }

  cancel(): void {
    this.#state = 'ended';
    handedOver.delete(this.#adoption?.ticket);
    this.#run?.cancel();
    this.#adoption?.abandon();
  }

  handOver(): void {
    if (this.#state !== 'open') return;
    this.#state = 'handed over';
    const { message } = this.request;
    if (!this.#finished) return void this.exits.handOver(message, this);
    const { ticket } = this.#awaitAdoption();
    handedOver.set(ticket, this);
    const _meta = { ...(message.params?._meta as object), [TICKET]: ticket };
    this.exits.handOver({ ...message, params: { ...message.params, _meta } }, this);
  }

  /** If the request with this `_meta` is already running, the function that gives it its options and awaits its end. */
  static adopt(
    meta: Record<string, unknown> | undefined,
  ): ((options: CallOptions) => Promise<FinishedCall>) | undefined {
    const ticket = meta?.[TICKET];
    if (ticket === undefined) return undefined;
    const shortcut = handedOver.get(ticket);
    // It was cancelled on the way, and must not run a second time.
    if (!shortcut) throw new Error('The call was cancelled.');
    handedOver.delete(ticket);
    return (options) => {
      if (options.signal?.aborted) shortcut.cancel();
      options.signal?.addEventListener('abort', () => shortcut.cancel());
      shortcut.#awaitAdoption().complete(options);
      return shortcut.#finished as Promise<FinishedCall>;
    };
  }

  #list(host: Host): void {
    if (this.#state !== 'open') return;
    const tools = host.listTools();
    if (tools.every(hasPlainOutput)) this.#answer(this.request.sender ? { tools, ...UNCACHED } : { tools });
    else this.handOver();
  }

  #call(host: Host, { sessionId }: Visit, client: Client, caller: string | undefined): void {
    if (this.#state !== 'open') return;
    const { name, arguments: input } = this.request.message.params as { name: string; arguments?: unknown };
    const { canShowForms } = client;
    this.#finished = host.runTool(name, input, {
      ...BLANK_OPTIONS,
      via: 'mcp',
      client: client.name,
      caller,
      sessionId,
      onStart: (run) => {
        this.#run = run;
      },
      onAsk: canShowForms ? async (ask) => (await this.#needSdk().options).onAsk?.(ask) ?? false : undefined,
      onElicit: canShowForms
        ? async (form) => (await this.#needSdk().options).onElicit?.(form) ?? { action: 'cancel' }
        : undefined,
      onProgress: this.request.wantsProgress ? (progress) => this.#needSdk().report(progress) : undefined,
    });
    void this.#finished.then((finished) => {
      if (this.#state !== 'open') return;
      if (!this.#adoption && isPlain(finished)) this.#answer(finished.result);
      else this.handOver();
    });
  }

  #answer(result: object): void {
    this.#state = 'ended';
    this.exits.answer(replyTo(this.request, result), this);
  }

  #needSdk(): Adoption {
    // Later, since `runTool` may not have returned yet.
    if (!this.#adoption) queueMicrotask(() => this.handOver());
    const adoption = this.#awaitAdoption();
    // Code that the call left running may still ask.
    if (this.#state === 'ended') adoption.abandon();
    return adoption;
  }

  #awaitAdoption(): Adoption {
    this.#adoption ??= new Adoption();
    return this.#adoption;
  }
}

// The 2025 era has the SDK wrap any other schema, and its values.
const hasPlainOutput = (tool: FinishedCall['tool']) => !tool?.outputSchema || tool.outputSchema.type === 'object';

const TEXT_KEYS = ['type', 'text'];

function isPlain({ outcome, result: { content, structuredContent }, tool }: FinishedCall): boolean {
  if (outcome === 'unknown_tool' || outcome === 'input_required' || !hasPlainOutput(tool)) return false;
  if (structuredContent === undefined ? tool?.outputSchema : !isRecord(structuredContent)) return false;
  return content.every((block) => block.type === 'text' && hasOnly(block, TEXT_KEYS));
}
