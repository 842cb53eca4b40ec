import { CONNECTORS, type Connection, checkoutOf, isProject } from '@tenon/clients/connect';
import { projectAt } from '@tenon/core/internal';
import { type Invocation, UsageError } from '../invocation.js';

/** The connection that a command line names. */
export function namedConnection({ flags, home, projectPath }: Invocation, name: string): Connection {
  const client = CONNECTORS.find((known) => known.name === name);
  if (!client) {
    throw new UsageError(`There is no client "${name}". Name one of: ${CONNECTORS.map((one) => one.name).join(', ')}`);
  }
  if (flags.global && flags.project !== undefined) throw new UsageError('Give --global or --project, not both.');
  const connection = { client, home, env: process.env, project: undefined };
  if (flags.global) return connection;
  if (!client.server.projectFile) return { ...connection, project: projectPath };
  if (flags.project !== undefined) return { ...connection, project: projectPath };
  // Connecting makes a project of any folder. A package.json or a repository in the home folder marks none.
  const cwd = projectAt(process.cwd());
  const project = [projectPath, checkoutOf(cwd)].find((dir) => dir && isProject(dir, connection));
  return { ...connection, project: project ?? cwd };
}
