import { format } from 'node:util';
import { type AskRequest, createHost, type Host, type HostOptions } from '@tenon/core';
import { explain } from '@tenon/core/internal';
import type { Logger, TenonEvent } from '@tenon/sdk';
import { agentControlsFor, kitPlugin } from './agent-controls.js';
import type { LogLine, PluginUnderTest, TestOptions, TestPlugin } from './api.js';
import { controlsFor, noting } from './controls.js';
import { TemporaryHome } from './temporary-home.js';

const open = new Set<() => Promise<void>>();

/**
 * Starts a plugin in a real host, with a temporary home. Rejects if the plugin fails, or a part of it is invalid.
 *
 * @example
 * const plugin = await testPlugin(new URL('..', import.meta.url), { settings: { limit: 5 } });
 * const { text } = await plugin.call('find_notes', { word: 'tenon' });
 * const { verdict } = await plugin.judge('Bash', { command: 'rm -r notes' });
 * await plugin.close();
 */
export async function testPlugin(plugin: PluginUnderTest, options: TestOptions = {}): Promise<TestPlugin> {
  const home = new TemporaryHome();
  const projectPath = options.projectPath ?? home.project;
  const events: TenonEvent[] = [];
  const logs: LogLine[] = [];
  const asks: AskRequest[] = [];
  let host: Host | undefined;
  let agent: ReturnType<typeof agentControlsFor> | undefined;
  const close = async () => {
    open.delete(close);
    await agent?.close();
    await host?.close();
    home.remove();
  };
  open.add(close);

  try {
    const id = home.add(plugin);
    for (const other of options.with ?? []) home.add(other);
    const { PATH, PATHEXT } = process.env;
    const hostOptions: HostOptions = {
      home: home.path,
      projectPath,
      plugins: [...home.definitions, kitPlugin(options.provider)],
      onAsk: noting(asks, options.onAsk),
      config: options.config,
      env: { PATH, PATHEXT, ...options.env },
      entitlement: () => !options.locked,
      logger: recording(logs),
      // So that settings and facts are in place before any `onInit`.
      startup: 'on-use',
      announce: false,
    };
    host = await createHost(hostOptions);
    host.onEvent((event) => events.push(event));
    if (options.settings) await host.settings(id).set(options.settings);
    for (const fact of options.facts ?? []) host.setFact(fact);
    await host.start();
    refuseFaults(host);
    agent = agentControlsFor(host, options.provider, options.config?.use?.mode);
    const controls = { ...controlsFor(host, id, asks), ...agent.controls };
    return { ...controls, asks, events, logs, home: home.path, projectPath, host, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/**
 * Closes every plugin that is still open.
 *
 * @example
 * afterEach(closeAll);
 */
export async function closeAll(): Promise<void> {
  await Promise.all([...open].map((close) => close()));
}

function recording(logs: LogLine[]): Logger {
  const at =
    (level: LogLine['level']) =>
    (message: string, ...details: unknown[]) =>
      void logs.push({ level, message: format('%s', message, ...details) });
  return { debug: at('debug'), info: at('info'), warn: at('warn'), error: at('error') };
}

// A guard that failed denies everything, so a test that expects a denial would pass.
function refuseFaults(host: Host): void {
  for (const { id, state, problems, trace } of host.plugins()) {
    const faults = problems.filter(
      ({ code }) => state === 'failed' || /^(tool|command|skill|block)_invalid$/.test(code),
    );
    if (faults.length > 0) throw new Error([`${id} did not load.`, ...faults.map(explain), ...trace].join('\n'));
  }
}
