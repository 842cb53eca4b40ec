import { join } from 'node:path';
import { holdsHome, realPathOf } from '@tenon/core/internal';
import type { Env } from '../env.js';
import { userHome } from '../env.js';
import type { Connector } from './connector.js';

/** One client, in one project or for all of the user's. */
export interface Connection {
  client: Connector;
  /** Undefined for a global connection. */
  project: string | undefined;
  /** Tenon's home. */
  home: string;
  env: Env;
}

/** The project whose files hold the connection. Undefined if it is in the user's own files. */
export const committedIn = ({ client, project }: Connection): string | undefined =>
  client.server.projectFile ? project : undefined;

export function serverFile({ client: { server }, project, env }: Connection): string {
  return project && server.projectFile ? join(project, server.projectFile) : server.globalFile(env);
}

export function hookFile({ client: { hooks }, project, env }: Connection): string | undefined {
  return hooks && (project ? join(project, hooks.descriptor.hookFile) : hooks.descriptor.globalHookFile(env));
}

export const filesOf = (connection: Connection): string[] => [
  ...new Set([serverFile(connection), hookFile(connection) ?? []].flat()),
];

/** The command that makes this connection, or mends it. */
export const connectCommand = ({ client, project }: Connection): string =>
  `tenon connect ${client.name}${project ? '' : ' --global'}`;

/** In the user's home folder, a project's files would be the global ones. */
export const isProject = (dir: string, { home, env }: Pick<Connection, 'home' | 'env'>): boolean =>
  dir !== realPathOf(userHome(env)) && !holdsHome(dir, home);
