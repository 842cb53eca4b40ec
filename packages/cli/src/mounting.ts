// What the `tenon mcp` commands share.
import { findPlugins, inspect, type Mount, type PluginInfo } from '@tenon/core';
import { fail, type ServerStore } from '@tenon/core/internal';
import type { Invocation } from './invocation.js';
import { problemLines } from './print/output.js';
import { announceHostProblems } from './print/problems.js';
import { count, MARKS, oneLine, style } from './print/style.js';

// At a server's first start, npx, uvx or docker may have to download it.
const FIRST_START_MS = 60_000;

export function storeOf({ home, projectPath, flags }: Invocation): ServerStore {
  if (!flags.inProject) return { home };
  return { home, project: projectPath ?? fail('project_missing', 'There is no project here', 'Pass --project DIR.') };
}

/** Throws if a server of this name would hide a plugin, or be hidden by one. */
export async function checkNameIsFree({ home, projectPath }: Invocation, name: string): Promise<void> {
  const twin = (await findPlugins({ home, projectPath })).find(({ id, isServer }) => id === name && !isServer);
  if (twin) fail('server_exists', `A ${twin.source} plugin is already named ${name}`, 'Give the server another name.');
}

/** Lists the servers that were just stored, which also fills the cache. */
export async function listServers(invocation: Invocation, names: readonly string[]): Promise<PluginInfo[]> {
  if (names.length === 0) return [];
  const { mount, ...options } = invocation.hostOptions();
  const inventory = await inspect({ ...options, mount: mount && allowingDownloads(mount, names) });
  announceHostProblems(inventory);
  const source = invocation.flags.inProject ? 'project' : 'user';
  const own = inventory.plugins().filter((plugin) => plugin.source === source);
  return names.flatMap((name) => own.findLast(({ id }) => id === name) ?? []);
}

function allowingDownloads(mount: Mount, names: readonly string[]): Mount {
  return (server, options) => {
    const mayDownload = 'command' in server && names.includes(server.name) && server.startTimeoutMs === undefined;
    const startTimeoutMs = Math.max(options.startTimeoutMs, mayDownload ? FIRST_START_MS : 0);
    return mount(server, { ...options, startTimeoutMs });
  };
}

export function serverJson({ id, state, tools, prompts, resources, problems }: PluginInfo) {
  return { id, state, tools, prompts, resources, problems };
}

export function serverLines({ id, state, tools, prompts, resources, problems }: PluginInfo): string[] {
  const name = style.bold(oneLine(id));
  const has = [count(tools.length, 'tool'), count(prompts.length, 'prompt'), count(resources.length, 'resource')];
  return [
    state === 'active'
      ? `${MARKS.good} Mounted ${name}: ${has.join(', ')}.`
      : `${MARKS.warning} Added ${name}, but it ${state === 'failed' ? 'failed' : `is ${state}`}.`,
    ...problems.flatMap((problem) => problemLines(problem)),
  ];
}
