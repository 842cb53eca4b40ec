import { isDeepStrictEqual } from 'node:util';
import { fail, isRecord } from '@tenon/core/internal';
import { isOurServer, type ServerEntry } from './commands.js';
import { type Connection, committedIn, serverFile } from './connection.js';
import { json } from './json.js';
import { toml } from './toml.js';

function locate(connection: Connection) {
  const file = serverFile(connection);
  const path: [string, string] = [connection.client.server.key, 'tenon'];
  return { file, path, syntax: file.endsWith('.toml') ? toml : json };
}

export function ourServer(text: string, connection: Connection): ServerEntry | undefined {
  const { file, path, syntax } = locate(connection);
  const entry = syntax.get(text, file, path);
  return isOurServer(entry, connection) ? entry : undefined;
}

/** Adds the server or brings it up to date. What the person has added to its entry stays. */
export function addServer(text: string, connection: Connection, wanted: ServerEntry): string {
  const { file, path, syntax } = locate(connection);
  const entry = syntax.get(text, file, path);
  if (entry === undefined) return syntax.add(text, file, path, wanted);
  if (!isOurServer(entry, connection)) {
    const message = `${file} already has a server named "tenon", which tenon connect did not add`;
    return fail('connect_refused', message, 'Rename or remove that entry, then connect again.');
  }
  const { env: savedEnv, ...saved } = entry;
  const env = { ...(isRecord(savedEnv) && savedEnv) };
  if (!committedIn(connection)) delete env.TENON_HOME;
  Object.assign(env, wanted.env);
  const merged = {
    ...wanted,
    ...saved,
    command: wanted.command,
    args: wanted.args,
    ...(Object.keys(env).length > 0 && { env }),
  };
  if (isDeepStrictEqual(merged, { ...saved, ...(savedEnv && Object.keys(savedEnv).length > 0 && { env: savedEnv }) }))
    return text;
  return syntax.add(syntax.remove(text, file, path), file, path, merged);
}

export function removeServer(text: string, connection: Connection): string {
  const { file, path, syntax } = locate(connection);
  return ourServer(text, connection) ? syntax.remove(text, file, path) : text;
}
