// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are a config's placeholders
// Other clients' settings for a server, in Tenon's terms. Each function throws, saying why, if there are none.

import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, isAbsolute, resolve, sep } from 'node:path';
import { isRecord } from '@tenon/core/internal';

export type Fields = Record<string, unknown>;

/** What reading a file's entries depends on. */
export interface Dialect {
  client: 'codex' | 'gemini' | 'other';
  /** The folder that the client would be working in. */
  workspace: string;
  /** Whether the entry is to be stored in the config of that very folder, which is shared between machines. */
  isInWorkspace: boolean;
}

const RUNNER = /^(npx|pnpx|bunx|uvx|npm|pnpm|yarn)(\.\w+)?$/i;
const TYPES: Record<string, string> = { http: 'http', 'streamable-http': 'http', streamableHttp: 'http', sse: 'sse' };

export function convert(fields: unknown, dialect: Dialect): Fields {
  if (!isRecord(fields)) throw new Error('its settings are not an object');
  if (fields.disabled === true || fields.enabled === false) throw new Error('it is turned off there');
  if (fields.envFile) throw new Error('it reads an "envFile"; add it with "tenon mcp add", and --env');
  // In a user's own file this means whichever project is open. Taking the home folder for it would open far more.
  const usesWorkspace =
    /\$\{workspaceFolder/.test(JSON.stringify(fields)) || (!fields.cwd && [fields.args].flat().includes('.'));
  if (usesWorkspace && dialect.workspace === homedir()) {
    throw new Error('it works on whichever folder that client has open; add it with "tenon mcp add", and name one');
  }
  const seconds = (key: string) => {
    const value = fields[key] ?? undefined;
    if (value !== undefined && typeof value !== 'number') throw new Error(`its "${key}" is not a number`);
    return value && value * 1000;
  };
  const entry = {
    ...(fields.command === undefined ? remote(fields, dialect) : local(fields, dialect)),
    startTimeoutMs: seconds('startup_timeout_sec') ?? fields.startup_timeout_ms,
    timeoutMs: dialect.client === 'gemini' ? fields.timeout : seconds('tool_timeout_sec'),
    includeTools: fields.includeTools ?? fields.enabled_tools,
    excludeTools: fields.excludeTools ?? fields.disabled_tools,
  };
  return Object.fromEntries(Object.entries(entry).filter(([, value]) => value !== undefined));
}

function local({ command, args = [], env, env_vars, cwd }: Fields, dialect: Dialect): Fields {
  if (!Array.isArray(args)) throw new Error('its "args" are not a list');
  const words = (args.length > 0 ? [command, ...args] : wordsIn(command)).map((word) => translate(word, dialect));
  const passed = (Array.isArray(env_vars) ? env_vars : []).map((item) => (isRecord(item) ? item.name : item));
  const { workspace, isInWorkspace } = dialect;
  const given = cwd === undefined ? undefined : translate(cwd, dialect);
  const folder = given ?? (namesRelativePath(words, workspace) ? '.' : undefined);
  return {
    command: words[0],
    args: words.length > 1 ? words.slice(1) : undefined,
    env: merged(Object.fromEntries(passed.map((name) => [name, `\${env:${name}:-}`])), translateAll(env, dialect)),
    cwd: folder === undefined || isInWorkspace || folder.includes('${') ? given : resolve(workspace, folder),
  };
}

// Cursor takes a whole line as the command. A path may have spaces of its own.
function wordsIn(command: unknown): unknown[] {
  if (typeof command !== 'string' || !/^[\w.-]+\s/.test(command.trim())) return [command];
  if (/["'\\|&;<>]/.test(command)) throw new Error('its "command" is a line for a shell; add it with "tenon mcp add"');
  return command.trim().split(/\s+/);
}

/** Whether a command line means something only in this folder. */
export function namesRelativePath([command = '', ...args]: readonly string[], folder: string): boolean {
  // A file named like a flag or the package must not draw the server into a folder whose code the runner would prefer.
  const values = args.map((arg) => arg.replace(/^--?[\w-]+=/, '')).filter((arg) => !/^[-@]/.test(arg));
  const namesPackage = RUNNER.test(basename(command)) || args.includes('-m');
  const packageAt = namesPackage ? args.findIndex((arg) => !/^(-.*|dlx|exec|x)$/.test(arg)) : -1;
  const isPackage = (value: string) => value === args[packageAt] && !value.startsWith('.');
  const paths = [...(/[\\/]/.test(command) ? [command] : []), ...values.filter((value) => !isPackage(value))];
  return paths.some(
    (path) => path && !isAbsolute(path) && (/^\.\.?[\\/]/.test(path) || existsSync(resolve(folder, path))),
  );
}

function remote(fields: Fields, dialect: Dialect): Fields {
  const { type, url = fields.serverUrl, httpUrl, bearer_token_env_var: token, env_http_headers: variables } = fields;
  if ((httpUrl ?? url) === undefined) throw new Error('it has neither a "command" nor a "url"');
  if (type !== undefined && !Object.hasOwn(TYPES, String(type))) throw new Error(`Tenon has no "${type}" transport`);
  if (fields.headersHelper) throw new Error('it gets its headers from a program, which Tenon does not run');
  const named = Object.entries(Object(variables)).map(([header, name]) => [header, `\${env:${name}:-}`]);
  return {
    type: httpUrl ? 'http' : TYPES[String(type)],
    url: translate(httpUrl ?? url, dialect),
    headers: merged(
      translateAll(fields.headers ?? fields.http_headers, dialect),
      Object.fromEntries(named),
      token ? { Authorization: `Bearer \${env:${token}}` } : {},
    ),
  };
}

function merged(...parts: Fields[]): Fields | undefined {
  const all = Object.assign({}, ...parts);
  return Object.keys(all).length > 0 ? all : undefined;
}

function translateAll(values: unknown = {}, dialect: Dialect): Fields {
  if (!isRecord(values)) throw new Error('its variables or headers are not an object');
  const set = Object.entries(values).filter(([, value]) => value !== null);
  return Object.fromEntries(set.map(([name, value]) => [name, translate(value, dialect)]));
}

/** Text with the client's own placeholders filled in, and its variables written as `${env:NAME}`. */
function translate(value: unknown, { client, workspace, isInWorkspace }: Dialect): string {
  if (typeof value === 'object') throw new Error('it has a list or an object where text belongs');
  if (client === 'codex') return String(value);
  const known: Record<string, string> = {
    workspaceFolder: isInWorkspace ? '.' : workspace,
    workspaceFolderBasename: basename(workspace),
    userHome: homedir(),
    pathSeparator: sep,
    '/': sep,
  };
  const text = client === 'gemini' ? String(value).replace(/\$([A-Za-z_]\w*)/g, '${$1}') : String(value);
  return text.replace(/\$\{([^{}]+)\}/g, (whole, inner: string) => {
    if (Object.hasOwn(known, inner)) return String(known[inner]);
    if (inner.startsWith('env:')) return whole;
    if (/^\w+(:-.*)?$/.test(inner)) return `\${env:${inner}}`;
    throw new Error(`it uses ${whole}, which only that client can fill in; add it with "tenon mcp add"`);
  });
}
