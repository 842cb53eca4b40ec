// Tells the requests that the shortcut may take. Each shape here is narrower than the SDK's own.
import { blank, isRecord } from '@tenon/core/internal';
import { dequal as isEqual } from 'dequal/lite';
import * as v from 'valibot';
import { type Client, clientFrom, FIRST_STATELESS_VERSION } from '../identity.js';

export const SESSION_VERSIONS = ['2025-11-25', '2025-06-18', '2025-03-26', '2024-11-05'];

const PREFIX = 'io.modelcontextprotocol/';
const [VERSION, INFO, CAPABILITIES] = [
  `${PREFIX}protocolVersion`,
  `${PREFIX}clientInfo`,
  `${PREFIX}clientCapabilities`,
];

const anObject = v.custom<Record<string, unknown>>(isRecord);
const only = <const Entries extends v.ObjectEntries>(entries: Entries) => v.pipe(anObject, v.strictObject(entries));
const [text, flag, opaque] = [v.optional(v.string()), v.optional(v.boolean()), v.optional(anObject)];
const objects = v.optional(v.pipe(anObject, v.record(v.string(), anObject)));

const clientInfo = v.strictObject({
  name: v.string(),
  version: v.string(),
  title: text,
  description: text,
  websiteUrl: text,
});

const capabilities = only({
  elicitation: v.optional(only({ form: v.optional(only({ applyDefaults: flag })), url: opaque })),
  roots: v.optional(only({ listChanged: flag })),
  sampling: v.optional(only({ context: opaque, tools: opaque })),
  experimental: objects,
  extensions: objects,
});

const initialize = v.strictObject({ protocolVersion: v.picklist(SESSION_VERSIONS), capabilities, clientInfo });

const isId = (id: unknown): id is string | number => typeof id === 'string' || Number.isSafeInteger(id);

export interface PlainRequest {
  /** As it came. */
  message: { jsonrpc: '2.0'; id: string | number; method: string; params?: Record<string, unknown> };
  /** The client, in the 2026 era, where each request names it. */
  sender: Client | undefined;
  wantsProgress: boolean;
}

const BLANK = blank('message', 'sender', 'wantsProgress');

function plain(message: PlainRequest['message'], sender: Client | undefined, wantsProgress: boolean): PlainRequest {
  return { ...BLANK, message, sender, wantsProgress };
}

/** A well-formed request whose `_meta` asks for nothing that only the SDK knows of. */
export function plainRequest(value: unknown): PlainRequest | undefined {
  if (!isRecord(value) || value.jsonrpc !== '2.0' || !isId(value.id) || typeof value.method !== 'string')
    return undefined;
  const { params = {} } = value;
  if (!isRecord(params) || !hasOnly(value, REQUEST_KEYS)) return undefined;
  const message = value as PlainRequest['message'];
  const meta = params._meta;
  if (meta === undefined) return plain(message, undefined, false);
  if (!isRecord(meta) || !(meta.progressToken === undefined || isId(meta.progressToken))) return undefined;

  let isEnveloped = false;
  for (const key in meta) {
    if (key === VERSION || key === INFO || key === CAPABILITIES) isEnveloped = true;
    else if (key.startsWith(PREFIX)) return undefined;
  }
  const wantsProgress = meta.progressToken !== undefined;
  if (!isEnveloped) return plain(message, undefined, wantsProgress);
  const sender = meta[VERSION] === FIRST_STATELESS_VERSION ? senderFrom(meta[INFO], meta[CAPABILITIES]) : undefined;
  return sender && plain(message, sender, wantsProgress);
}

let latest: { info: unknown; declared: unknown; client: Client } | undefined;

/** A client says the same of itself in every request, and to compare that costs less than to check it. */
function senderFrom(info: unknown, declared: unknown): Client | undefined {
  if (latest && isEqual(latest.info, info) && isEqual(latest.declared, declared)) return latest.client;
  if (!v.is(capabilities, declared) || (info !== undefined && !v.is(clientInfo, info))) return undefined;
  latest = { info, declared, client: clientFrom(info, declared) };
  return latest.client;
}

/** Whether it is a call or a listing, with no parameter but the usual ones. */
export function isAboutTools({ message: { method, params } }: PlainRequest): boolean {
  if (method === 'tools/list') return hasOnly(params, META_ONLY);
  if (method !== 'tools/call' || typeof params?.name !== 'string') return false;
  return hasOnly(params, CALL_KEYS) && (params.arguments === undefined || isRecord(params.arguments));
}

export const isDiscovery = ({ message, sender }: PlainRequest): boolean =>
  message.method === 'server/discover' && sender !== undefined && hasOnly(message.params, META_ONLY);

/** The client and its version of the protocol, if this is a handshake. */
export function handshakeIn({ message: { method, params } }: PlainRequest) {
  if (method !== 'initialize' || !v.is(initialize, params)) return undefined;
  return { protocolVersion: params.protocolVersion, client: clientFrom(params.clientInfo, params.capabilities) };
}

const REQUEST_KEYS = ['jsonrpc', 'id', 'method', 'params'];
const CALL_KEYS = ['name', 'arguments', '_meta'];
const META_ONLY = ['_meta'];

export function hasOnly(object: object | undefined, keys: readonly string[]): boolean {
  for (const key in object) if (!keys.includes(key)) return false;
  return true;
}
