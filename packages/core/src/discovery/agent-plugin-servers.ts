// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are a config's placeholders
import { join, resolve } from 'node:path';
import * as v from 'valibot';
import { fail, problemOf } from '../problems.js';
import { type Server, serverCandidate, serverWith } from '../servers/server-candidate.js';
import { checkServer, serverNameFrom } from '../servers/server-entry.js';
import { homeLayout } from '../storage/home.js';
import { isSecureUrl } from '../support/loopback.js';
import { isInside, realPathOf, statOf } from '../support/paths.js';
import { isRecord } from '../support/values.js';
import { readPluginFile, schemaOf } from './agent-plugin.js';
import type { Candidate } from './candidate.js';

const mcpShape = v.object({ $schema: schemaOf('mcp'), mcpServers: v.record(v.string(), v.unknown()) });

type Folders = { PLUGIN_ROOT: string; PLUGIN_DATA: string };

/** The servers in an Agent Plugin's mcp.json, each a plugin named `PLUGIN/SERVER`. A bad one costs only itself. */
export function agentPluginServers({ id, dir, place, isAgentPlugin }: Candidate, home: string): Candidate[] {
  if (!isAgentPlugin || !dir || !statOf(join(dir, 'mcp.json'))) return [];
  const folders = { PLUGIN_ROOT: dir, PLUGIN_DATA: homeLayout.pluginData(home, id) };
  const part = (name: string, read: () => Partial<Candidate>) => ({
    ...serverCandidate(`${id}/${name}`, 'user', join(place, 'mcp.json'), read),
    partOf: id,
  });
  try {
    const { value, locate } = readPluginFile(dir, 'mcp.json', mcpShape);
    return Object.entries(value.mcpServers).map(([key, entry]) => {
      const name = serverNameFrom(key);
      return part(name, () => ({ server: serverFrom(name, entry, folders, locate(['mcpServers', key])) }));
    });
  } catch (error) {
    return [part('mcp.json', () => ({ fault: problemOf(error) }))];
  }
}

function serverFrom(name: string, written: unknown, folders: Folders, where: string): Server {
  const refuse = (why: string) => fail('server_invalid', `${where}: ${why}`, "Ask the plugin's author to correct it.");
  const isStreamable = isRecord(written) && written.type === 'streamable-http';
  const entry = checkServer(name, isStreamable ? { ...written, type: 'http' } : written, where);
  if ('url' in entry) {
    if (!isSecureUrl(URL.parse(entry.url))) refuse('"url" must use https');
    return serverWith({ ...entry, name, headers: entry.headers ?? {} });
  }

  const { type, command, args = [], env = {}, cwd = './', ...rest } = entry;
  const expand = (text: string) =>
    text.replace(/\$\{(PLUGIN_ROOT|PLUGIN_DATA)\}/g, (_, key: keyof Folders) => folders[key]);
  const within = (root: string, path: string, key: string) => {
    const full = resolve(folders.PLUGIN_ROOT, path);
    const real = realPathOf(full);
    const isContained = real ? isInside(realPathOf(root) ?? root, real) : isInside(root, full);
    return isContained ? full : refuse(`"${key}" leads outside the plugin`);
  };
  if (Object.keys(folders).some((key) => key in env)) refuse('"env" cannot set PLUGIN_ROOT or PLUGIN_DATA');
  const isOwnProgram = command.startsWith('./');
  if (!isOwnProgram && /[\\/]/.test(command)) refuse('"command" must be the name of a program, or begin with ./');

  const settings = {
    ...rest,
    name,
    command: isOwnProgram ? within(folders.PLUGIN_ROOT, command, 'command') : command,
    args: args.map(expand),
    env: { ...Object.fromEntries(Object.entries(env).map(([key, value]) => [key, expand(value)])), ...folders },
    cwd: within(cwd.startsWith('${PLUGIN_DATA}') ? folders.PLUGIN_DATA : folders.PLUGIN_ROOT, expand(cwd), 'cwd'),
  };
  const dataDir = isInside(folders.PLUGIN_DATA, settings.cwd) ? settings.cwd : folders.PLUGIN_DATA;
  return { ...serverWith(settings), dataDir };
}
