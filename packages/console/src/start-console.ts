import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { type HostOptions, Secrets } from '@tenon/core';
import { describeThrown, fail } from '@tenon/core/internal';
import { createApp } from './app.js';
import { Access } from './http/access.js';
import { LiveHost } from './live-host.js';
import { Runs } from './runs.js';

export interface ConsoleOptions {
  /** The options of the host that the console starts. */
  host: HostOptions & { home: string };
  /** Default: 0, which picks a free one. */
  port?: number;
  /** The folder of the built browser app. Default: the one in this package. */
  webRoot?: string;
}

export interface RunningConsole {
  /** Holds the token, so it is for the person alone. */
  url: string;
  /** A URL that leads to `url` once, and soon expires. It is for a command line, which other users can read. */
  launchUrl(): string;
  /** Settles when the host has started. The page is served before that. */
  ready: Promise<void>;
  /** Cancels what is running, and shuts the plugins down. */
  close(): Promise<void>;
}

/**
 * Serves the console on loopback, and starts a host behind it.
 *
 * @example
 * const { url, close } = await startConsole({ host: { home: findHome(process.env) } });
 */
export async function startConsole(options: ConsoleOptions): Promise<RunningConsole> {
  const { port = 0, webRoot = join(import.meta.dirname, '../web') } = options;
  const server = createServer();
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    fail('listen_failed', describeThrown(error), 'Choose another --port; --port 0 picks a free one.');
  }

  const access = new Access((server.address() as AddressInfo).port);
  const { secrets = new Secrets() } = options.host;
  secrets.addCredential(access.token, 'tenon');
  const live = new LiveHost({ ...options.host, secrets });
  const runs = new Runs(live.problemFor);
  const app = createApp({ access, live, runs, webRoot });
  // Plugins share this process, and must keep the real Request and Response.
  server.on('request', getRequestListener(app.fetch, { overrideGlobalObjects: false }));

  const ready = live.host.then(() => {});
  ready.catch(() => {});
  return {
    url: access.url,
    launchUrl: () => access.launchUrl(),
    ready,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      await runs.cancelAll();
      await live.close();
      server.closeAllConnections();
      await closed;
    },
  };
}
