import {
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  type ClientCapabilities,
  type Implementation,
  type JSONRPCMessage,
  ProtocolErrorCode,
  Server,
  type ServerContext,
  type Transport,
} from '@modelcontextprotocol/server';
import { CAPABILITIES, type Client, clientFrom, FIRST_STATELESS_VERSION, SERVER_INFO } from '../identity.js';

/** The SDK's server, with what differs between the two protocol eras. */
export class DualEraServer extends Server {
  /** Run when the connection ends. `onclose` is left to whoever holds the server. */
  readonly cleanUps: (() => void)[] = [];

  constructor() {
    super(SERVER_INFO, { capabilities: CAPABILITIES });
  }

  /** Whether this is the 2026 era, in which each request describes its client, and a server sends no requests. */
  get isStateless(): boolean {
    return (this.getNegotiatedProtocolVersion() ?? '') >= FIRST_STATELESS_VERSION;
  }

  clientOf(ctx: ServerContext): Client {
    const declared = this.isStateless
      ? fromEnvelope<ClientCapabilities>(ctx, CLIENT_CAPABILITIES_META_KEY)
      : this.getClientCapabilities();
    return clientFrom(fromEnvelope<Implementation>(ctx, CLIENT_INFO_META_KEY) ?? this.getClientVersion(), declared);
  }

  override connect(transport: Transport): Promise<void> {
    const send = transport.send.bind(transport);
    transport.send = (message, options) => send(this.#withEraCode(message), options);
    return super.connect(transport);
  }

  protected override _onclose(): void {
    super._onclose();
    for (const cleanUp of this.cleanUps.splice(0)) cleanUp();
  }

  // The SDK gives a missing resource the 2026 era's code in both eras, whatever a handler throws.
  #withEraCode(message: JSONRPCMessage): JSONRPCMessage {
    if (!('error' in message) || this.isStateless) return message;
    const { code, data } = message.error;
    if (code !== ProtocolErrorCode.InvalidParams || (data as { uri?: string } | undefined)?.uri === undefined)
      return message;
    return { ...message, error: { ...message.error, code: ProtocolErrorCode.ResourceNotFound } };
  }
}

function fromEnvelope<T>(ctx: ServerContext, key: string): T | undefined {
  return (ctx.mcpReq.envelope as Record<string, T> | undefined)?.[key];
}
