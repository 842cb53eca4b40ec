import { mkdirSync } from 'node:fs';
import type { Logger, Plugin, Problem } from '@tenon/sdk';
import type { Inputs } from '../loader/import-plugin.js';
import { stampOf } from '../loader/stamp.js';
import { describeThrown, problem } from '../problems.js';
import type { PluginRecord } from '../registry/plugin-record.js';
import type { Mount, Mounted } from './mount.js';
import { secretsInWord } from './secret-values.js';
import { codeOf, type Server } from './server-candidate.js';

// A failure that took this long is remembered, so that not every command waits for it.
const SLOW_MS = 2000;

export type Opened = { inputs?: Inputs; isSlow?: boolean } & ({ definition: Plugin } | { failure: Problem });

/** The servers that a host has started. */
export class Mounts {
  readonly #closing = new AbortController();
  readonly #latest = new WeakMap<PluginRecord, Mounted>();
  readonly #pending = new Set<Promise<unknown>>();

  constructor(
    private readonly mount: Mount | undefined,
    private readonly home: string | undefined,
    private readonly loggerFor: (plugin: string) => Logger,
  ) {}

  /** Starts a server and lists it. Without `inputs`, the outcome says nothing of the server, and is not to be cached. */
  async open(plugin: PluginRecord, { settings, dataDir, secrets }: Server, initTimeoutMs: number): Promise<Opened> {
    if (!this.mount) {
      const hint = 'Give createHost the "mount" option, from @tenon/mcp/mount.';
      return { failure: problem('server_failed', 'This program does not mount MCP servers', hint) };
    }
    const { signal } = this.#closing;
    const { startTimeoutMs = initTimeoutMs } = settings;
    const inputs = { files: Object.fromEntries(codeOf(settings).map((path) => [path, stampOf(path)])), env: {} };
    const startedAt = performance.now();
    try {
      if (dataDir) mkdirSync(dataDir, { recursive: true, mode: 0o700 });
      const holdsSecret = (uri: string) => secretsInWord(uri).some((part) => secrets.includes(part));
      const options = { startTimeoutMs, signal, holdsSecret, home: this.home, logger: this.loggerFor(plugin.id) };
      const mounted = await this.#track(this.mount(settings, options));
      this.#latest.set(plugin, mounted);
      return { inputs, definition: mounted.plugin };
    } catch (error) {
      const variables =
        'command' in settings ? ', and that "env" has each variable that it needs, such as HTTPS_PROXY' : '';
      const hint = `Check its settings under "mcpServers"${variables}. "tenon doctor" tries it again.`;
      const failure = problem('server_failed', describeThrown(error), hint);
      const isSlow = performance.now() - startedAt >= Math.min(SLOW_MS, startTimeoutMs - 1);
      return signal.aborted ? { failure } : { failure, inputs, isSlow };
    }
  }

  /** Stops a plugin's server, if it has one that is running. */
  async stop(plugin: PluginRecord): Promise<void> {
    const mounted = this.#latest.get(plugin);
    if (mounted) await this.#track(mounted.close());
  }

  /** Ends the starts in progress, and waits for the stops. */
  async close(): Promise<void> {
    this.#closing.abort(new Error('The host is shutting down.'));
    while (this.#pending.size > 0) await Promise.allSettled(this.#pending);
  }

  #track<T>(work: Promise<T>): Promise<T> {
    const tracked = work.finally(() => this.#pending.delete(tracked));
    this.#pending.add(tracked);
    return tracked;
  }
}
