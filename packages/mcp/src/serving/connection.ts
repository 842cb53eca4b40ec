import type { InputRequiredResult, ServerContext } from '@modelcontextprotocol/server';
import type { CallOptions, Host } from '@tenon/core';
import { linkedController } from '@tenon/core/internal';
import type { Interview } from '../elicitation/interview.js';
import type { DualEraServer } from './dual-era-server.js';
import type { McpServerOptions } from './options.js';
import { reporterFor } from './progress.js';
import type { Visit } from './visit.js';

// Loaded for the first client that can be asked.
let direct: Promise<typeof import('../elicitation/ask-directly.js')> | undefined;
let inRounds: Promise<typeof import('../elicitation/ask-in-rounds.js')> | undefined;

/** One request that runs plugin code. */
export interface Exchange {
  host: Host;
  run<T>(work: (options: CallOptions) => Promise<T>): Promise<T>;
  /** The reply for a run that has ended as `input_required`. */
  suspend?: Interview['suspend'];
}

export type Reply<T> = T | InputRequiredResult;

/** One client of a host: its session, and what each of its requests tells the pipeline. */
export class Connection {
  /** The resources that a 2025 client has subscribed to. */
  readonly subscriptions = new Set<string>();

  constructor(
    readonly server: DualEraServer,
    readonly visit: Visit,
    readonly options: McpServerOptions,
  ) {
    server.cleanUps.push(() => visit.end());
    // Not at `server/discover`, which a client may send only to find out the era, and then connect afresh.
    server.use('initialize', async (request, ctx, next) => {
      const result = await next(request, ctx);
      visit.client = server.clientOf(ctx);
      this.#openSession(ctx);
      return result;
    });
  }

  /** The host, for a listing, which does not wait for the session's hooks. */
  host(ctx: ServerContext): Host | Promise<Host> {
    this.#openSession(ctx);
    return this.visit.starting;
  }

  /** `subject` is what the request asks for. Answers given for one subject are refused for any other. */
  async exchange(ctx: ServerContext, subject: unknown): Promise<Exchange> {
    const host = await this.whenReady(ctx);
    if (!this.server.clientOf(ctx).canShowForms) return { host, run: (work) => this.run(ctx, work) };

    const { suspend, ...asking } = await this.#interview(ctx, [ctx.mcpReq.method, subject, callerOf(ctx)], host);
    return { host, run: (work) => this.run(ctx, (options) => work({ ...options, ...asking })), suspend };
  }

  /** Gives `work` the request's options for the pipeline. Its progress has all been sent when this settles. */
  async run<T>(ctx: ServerContext, work: (options: CallOptions) => Promise<T>): Promise<T> {
    const reporter = reporterFor(ctx);
    const { stopping } = this.options;
    const either = stopping && linkedController(ctx.mcpReq.signal, stopping);
    try {
      return await work({
        via: 'mcp',
        client: this.server.clientOf(ctx).name,
        caller: callerOf(ctx),
        sessionId: this.visit.sessionId,
        signal: either?.controller.signal ?? ctx.mcpReq.signal,
        onProgress: reporter?.report,
      });
    } finally {
      either?.unlink();
      if (reporter) await reporter.flush();
    }
  }

  /** The host, once each `onSessionStart` has run. */
  whenReady(ctx: ServerContext): Promise<Host> {
    this.#openSession(ctx);
    return this.visit.whenReady();
  }

  async #interview(ctx: ServerContext, request: unknown, { home }: Host): Promise<Interview> {
    if (this.server.isStateless) {
      inRounds ??= import('../elicitation/ask-in-rounds.js');
      return (await inRounds).askInRounds(ctx, request, this.options.signingKey, home);
    }
    direct ??= import('../elicitation/ask-directly.js');
    return (await direct).askDirectly(ctx);
  }

  #openSession(ctx: ServerContext): void {
    if (this.server.transport) this.visit.open(this.server.clientOf(ctx).name, callerOf(ctx));
  }
}

function callerOf(ctx: ServerContext): string | undefined {
  const caller = ctx.http?.authInfo?.extra?.caller;
  return typeof caller === 'string' ? caller : undefined;
}
