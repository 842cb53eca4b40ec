import { basename, dirname, resolve } from 'node:path';
import { describeThrown, fail, isLoopback, isRecord, parseJsonc, readText } from '@tenon/core/internal';
import { parse as parseToml, TomlError } from 'smol-toml';
import { convert, type Dialect, type Fields } from './convert.js';
import { runsTenon } from './runs-tenon.js';

/** A server in another client's config: as an entry for `mcpServers`, or with the reason why it cannot be one. */
export type FoundServer = { name: string } & ({ entry: Fields } | { reason: string });

// Where `tenon serve --http` listens by default.
const isOwnAddress = (url: URL | null) => url?.protocol === 'http:' && url.port === '8366' && isLoopback(url.hostname);

interface ImportOptions {
  /** The current project. Claude Code keeps servers for each project in its one file. */
  project?: string | undefined;
  /** Whether the servers are to be stored in that project's config. */
  forProject?: boolean;
}

/** Reads the servers in a config of Claude Code, Claude Desktop, Codex, Cursor, Gemini CLI or VS Code. */
export function readClientConfig(path: string, { project, forProject = false }: ImportOptions = {}): FoundServer[] {
  const file = resolve(path);
  const text = readText(file) ?? fail('file_invalid', `There is no file at ${file}`, "Give a client's config file.");
  const isToml = /\.toml$/i.test(file);
  const root: Fields = Object(isToml ? tomlIn(text, file) : parseJsonc(text, file).value);
  const folder = dirname(file);
  const isGemini = basename(folder) === '.gemini' || (basename(file) === 'settings.json' && 'mcpServers' in root);
  const client: Dialect['client'] = isToml ? 'codex' : isGemini ? 'gemini' : 'other';

  const serversIn = (servers: unknown, workspace: string) =>
    Object.entries(isRecord(servers) ? servers : {}).map(([name, fields]) =>
      isSwitchedOff(name, root, project)
        ? { name, reason: 'it is turned off there' }
        : found(name, fields, { client, workspace, isInWorkspace: forProject && workspace === project }),
    );
  const perProject = Object.entries(isToml ? {} : Object(root.projects)).flatMap(([dir, settings]) =>
    serversIn(Object(settings).mcpServers, dir).map((server) =>
      dir === project ? server : { name: server.name, reason: `it is only for ${dir}; import the file from there` },
    ),
  );
  const servers = root.mcpServers ?? root.mcp_servers ?? root.servers ?? Object(root.mcp).servers;
  if (!isRecord(servers) && perProject.length === 0) {
    fail('file_invalid', `${file} has no "mcpServers", "servers" or "mcp_servers"`, "Give a client's MCP config file.");
  }
  const workspace = /^\.(claude|codex|cursor|gemini|vscode)$/.test(basename(folder)) ? dirname(folder) : folder;
  return [...perProject, ...serversIn(servers, workspace)];
}

// Gemini CLI and Claude Code keep their switches apart from the servers.
function isSwitchedOff(name: string, root: Fields, project: string | undefined): boolean {
  const { allowed, excluded } = Object(root.mcp);
  const { disabledMcpServers } = Object(project && Object(root.projects)[project]);
  return (Array.isArray(allowed) && !allowed.includes(name)) || [excluded, disabledMcpServers].flat().includes(name);
}

function found(name: string, fields: unknown, dialect: Dialect): FoundServer {
  try {
    const entry = convert(fields, dialect);
    const { command, args = [], cwd = '.', url, headers } = entry;
    const isTenon =
      name.toLowerCase() === 'tenon' ||
      isOwnAddress(URL.parse(String(url))) ||
      /\bTENON_TOKEN\b/.test(JSON.stringify(headers ?? {})) ||
      (typeof command === 'string' && runsTenon(command, args as string[], resolve(dialect.workspace, String(cwd))));
    return isTenon ? { name, reason: 'it is Tenon itself' } : { name, entry };
  } catch (error) {
    return { name, reason: describeThrown(error) };
  }
}

function tomlIn(text: string, file: string): unknown {
  try {
    return parseToml(text);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    // The rest of its message quotes the file, which may hold secrets.
    const message = `${file}:${error.line}:${error.column}: ${error.message.split('\n')[0]}`;
    return fail('file_invalid', message, 'Correct the TOML at that line.');
  }
}
