import type { JSONRPCMessage } from '@modelcontextprotocol/server';
import { ChurnSet, describeThrown, isRecord } from '@tenon/core/internal';
import { CAPABILITIES, FIRST_STATELESS_VERSION, SERVER_INFO } from '../identity.js';
import { notifyOf } from '../serving/changes.js';
import type { McpServerOptions } from '../serving/options.js';
import type { Visit } from '../serving/visit.js';
import {
  handshakeIn,
  hasOnly,
  isAboutTools,
  isDiscovery,
  type PlainRequest,
  plainRequest,
} from '../shortcut/plain-request.js';
import { type Exits, replyTo, Shortcut, UNCACHED } from '../shortcut/shortcut.js';
import type { SdkSide } from './sdk-side.js';
import type { Incoming, Receiver, Wire } from './wire.js';

/** The id under which the SDK is told of the opening that it missed. Its answer goes nowhere. */
const REPLAY = 'tenon-replay';

/** Sends each of a stdio client's messages by the shortcut or to the SDK, which it loads at the first need. */
export class Dispatcher implements Receiver, Exits {
  /** The first message that is no `server/discover` settles it. */
  #era: '2025' | '2026' | undefined;
  #opening: JSONRPCMessage | undefined;
  #sdk: Promise<SdkSide | undefined> | undefined;
  #sdkAnnounces = false;
  /** Messages that the SDK has yet to act on. No call may overtake one: it could be a subscription. */
  #ahead = 0;
  readonly #running = new ChurnSet<Shortcut>();
  readonly #unsubscribed: Promise<(() => void) | undefined>;

  constructor(
    private readonly wire: Wire,
    private readonly visit: Visit,
    private readonly options: McpServerOptions,
    private readonly onError: ((error: Error) => void) | undefined,
  ) {
    const notify = (list: string) => () => wire.send({ jsonrpc: '2.0', method: `notifications/${list}/list_changed` });
    const notifier = {
      toolsChanged: notify('tools'),
      promptsChanged: notify('prompts'),
      resourcesChanged: notify('resources'),
      // To subscribe is to load the SDK.
      resourceUpdated() {},
    };
    this.#unsubscribed = Promise.resolve(visit.starting).then(
      (host) => host.onChange((change) => this.#announces && notifyOf(change, options, notifier)),
      () => undefined,
    );
  }

  get #announces(): boolean {
    return this.#era === '2025' && this.#opening !== undefined && !this.#sdkAnnounces;
  }

  read(value: unknown): Incoming | Promise<Incoming> {
    const plain = plainRequest(value);
    if (plain) return { message: plain.message, plain };
    // It tells the server nothing.
    const isInitialized = isRecord(value) && value.jsonrpc === '2.0' && value.method === 'notifications/initialized';
    if (isInitialized && this.#announces && hasOnly(value, ['jsonrpc', 'method'])) return {};
    // The call must not go on to its handler while the SDK loads.
    if (this.#cancelledBy(value)) return { message: value as JSONRPCMessage };
    return this.#loadSdk().then((loaded) => loaded?.checkMessage(value) ?? {});
  }

  receive(message: JSONRPCMessage, plain: PlainRequest | undefined): void {
    if (plain && !this.#era && this.#open(plain)) return;
    const client = this.#era === '2026' ? plain?.sender : plain?.sender ? undefined : this.visit.client;
    if (plain && client && this.#ahead === 0 && !this.options.search && isAboutTools(plain)) {
      const shortcut = new Shortcut(plain, this);
      this.#running.add(shortcut);
      shortcut.start(this.visit, client, undefined);
      return;
    }
    const cancelled = this.#cancelledBy(message);
    if (cancelled) {
      this.#running.delete(cancelled);
      cancelled.cancel();
      return;
    }
    this.#ahead++;
    this.#forward(message, () => this.#ahead--);
  }

  answer(json: string, shortcut: Shortcut): void {
    this.#running.delete(shortcut);
    this.wire.reply(shortcut.request.message.id, json);
  }

  handOver(message: JSONRPCMessage, shortcut: Shortcut): void {
    // The SDK's path then cancels it as it does its own.
    this.#forward(message, () => this.#running.delete(shortcut));
  }

  async close(): Promise<void> {
    for (const shortcut of this.#running.keys()) shortcut.cancel();
    this.visit.end();
    void this.#unsubscribed.then((unsubscribe) => unsubscribe?.());
    await (await this.#sdk)?.close();
  }

  /** Settles the era, and says whether the request has been answered. */
  #open(plain: PlainRequest): boolean {
    const { message, sender } = plain;
    // The SDK has seen something that is not plain, and only it knows what followed from that.
    if (this.#sdk) return false;
    if (isDiscovery(plain)) {
      const found = { supportedVersions: [FIRST_STATELESS_VERSION], capabilities: CAPABILITIES, ...UNCACHED };
      this.wire.reply(message.id, replyTo(plain, found));
      return true;
    }
    if (sender && message.method !== 'server/discover') {
      this.#era = '2026';
      this.#opening = { jsonrpc: '2.0', id: REPLAY, method: 'ping', params: { _meta: message.params?._meta as never } };
      return false;
    }
    const handshake = handshakeIn(plain);
    if (!handshake) return false;
    const { protocolVersion, client } = handshake;
    this.#era = '2025';
    this.#opening = { ...message, id: REPLAY };
    this.visit.client = client;
    this.visit.open(client.name, undefined);
    this.wire.reply(
      message.id,
      replyTo(plain, { protocolVersion, capabilities: CAPABILITIES, serverInfo: SERVER_INFO }),
    );
    return true;
  }

  /** The request that a message cancels, if the SDK has not been given that request. */
  #cancelledBy(value: unknown): Shortcut | undefined {
    if (!isRecord(value) || value.method !== 'notifications/cancelled' || 'id' in value) return undefined;
    const id = isRecord(value.params) && value.params.requestId;
    return this.#running.keys().findLast(({ request, isOpen }) => isOpen && request.message.id === id);
  }

  /** If that fails the connection ends, since the client would otherwise wait for answers that cannot come. */
  #loadSdk() {
    return import('./sdk-side.js').catch((error) => {
      const fix = 'If Tenon has just been upgraded, start the server again.';
      this.onError?.(new Error(`A part of Tenon could not be loaded. ${fix} ${describeThrown(error)}`));
      return void this.wire.close();
    });
  }

  #forward(message: JSONRPCMessage, whenTaken: () => void): void {
    this.#sdk ??= this.#startSdk();
    void this.#sdk.then((sdk) => {
      sdk?.receive(message);
      setImmediate(whenTaken);
    });
  }

  async #startSdk(): Promise<SdkSide | undefined> {
    const startSdk = (await this.#loadSdk())?.startSdk;
    if (!startSdk) return undefined;
    let replayed = () => {};
    let isReplaying = this.#opening !== undefined;
    const send = async (message: JSONRPCMessage) => {
      if (!isReplaying || !('id' in message) || message.id !== REPLAY) return this.wire.send(message);
      isReplaying = false;
      this.#sdkAnnounces = true;
      replayed();
    };
    const sdk = startSdk(this.visit, this.options, { send, close: () => this.wire.close() }, this.onError);
    const opening = this.#opening;
    if (opening) {
      await new Promise<void>((resolve) => {
        replayed = resolve;
        sdk.receive(opening);
      });
    }
    return sdk;
  }
}
