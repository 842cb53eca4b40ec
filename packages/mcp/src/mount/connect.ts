import {
  Client,
  ProtocolError,
  ProtocolErrorCode,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
  SSEClientTransport,
  type Transport,
  type VersionNegotiationOptions,
} from '@modelcontextprotocol/client';
import type { MountOptions, ServerSettings } from '@tenon/core';
import { describeThrown } from '@tenon/core/internal';
import { version } from '../../package.json';
import { HttpTransport } from './http-transport.js';
import { nestingMark } from './nesting.js';
import { ProcessTransport } from './process-transport.js';

// Some older programs never answer a request that they do not know, such as the one that asks for their era.
const PROBE_MS = 2000;
const MAX_PAGES = 1000;

/** One way to reach a server. */
export interface Approach {
  negotiation: VersionNegotiationOptions;
  sse?: boolean;
}

export const LEGACY: Approach = { negotiation: { mode: 'legacy' } };
const SSE: Approach = { ...LEGACY, sse: true };
const PATIENT: Approach = { negotiation: { mode: 'auto' } };

export function firstApproach(server: ServerSettings, { startTimeoutMs }: MountOptions): Approach {
  if ('url' in server) return server.type === 'sse' ? SSE : PATIENT;
  return { negotiation: { mode: 'auto', probe: { timeoutMs: Math.min(PROBE_MS, startTimeoutMs / 2) } } };
}

/** What to try once the first has failed in this way, if anything. */
export function secondApproach(server: ServerSettings, error: unknown): Approach | undefined {
  if ('url' in server) {
    const isRefused = error instanceof SdkHttpError && [400, 404, 405].includes(error.data.status);
    return isRefused && !server.type ? SSE : undefined;
  }
  // It speaks only the newer era, and was too slow to say so.
  if (error instanceof ProtocolError && error.code === ProtocolErrorCode.UnsupportedProtocolVersion) return PATIENT;
  // It may be one that exits when its first request is not the handshake.
  return error instanceof SdkError && error.code === SdkErrorCode.EraNegotiationFailed ? LEGACY : undefined;
}

export function transportFor(server: ServerSettings, { sse }: Approach, { home, logger }: MountOptions): Transport {
  if ('command' in server)
    return new ProcessTransport({ ...server, env: { ...server.env, ...nestingMark(home) } }, logger);
  return new (sse ? SSEClientTransport : HttpTransport)(new URL(server.url), {
    requestInit: { headers: server.headers },
  });
}

export function clientFor({ negotiation }: Approach, listsChanged: () => void): Client {
  const follow = { autoRefresh: false, debounceMs: 0, onChanged: listsChanged };
  return new Client(
    { name: 'tenon', version },
    {
      capabilities: { elicitation: { form: {} } },
      versionNegotiation: negotiation,
      listChanged: { tools: follow, prompts: follow, resources: follow },
      listMaxPages: MAX_PAGES,
    },
  );
}

/** Why a connection failed, with the last lines of a program's stderr. */
export function causeOf(error: unknown, transport: Transport | undefined): string {
  if (!(transport instanceof ProcessTransport)) return withRootCause(error);
  const { ending, stderr } = transport;
  return `${ending ? `it ${ending}` : describeThrown(error)}${stderr && `. Its stderr ended with:\n${stderr}`}`;
}

// "fetch failed" says nothing by itself, and an error page can be long.
function withRootCause(error: unknown): string {
  if (error instanceof SdkHttpError)
    return `it answered HTTP ${error.data.status} ${error.data.statusText ?? ''}`.trim();
  return error instanceof Error && error.cause instanceof Error ? withRootCause(error.cause) : describeThrown(error);
}
