import { committedIn, limitsOf, planConnect, stepsLeft } from '@tenon/clients/connect';
import { isInstalledBy, isTrusted } from '@tenon/core/internal';
import { namedConnection } from '../connecting/named-connection.js';
import { adviceLines, changeLines, placeOf, scopeOf } from '../connecting/print-connections.js';
import type { Invocation } from '../invocation.js';
import { print, printJson } from '../print/output.js';
import { MARKS } from '../print/style.js';
import { EXIT } from '../process/exit.js';

export async function run(invocation: Invocation, name: string): Promise<number> {
  const connection = namedConnection(invocation, name);
  const { client, project, home } = connection;
  const script = process.argv[1] ?? '';
  const dryRun = invocation.flags.dryRun === true;
  const trusted = project !== undefined && (isTrusted(home, project) || (await isInstalledBy(project, script)));

  const installation = { node: process.execPath, script, home: process.env.TENON_HOME ? home : undefined };
  const { changes, apply } = planConnect(connection, installation);
  if (!dryRun) await apply();

  const commit = committedIn(connection) && changes.length > 0 ? ['Commit these files to connect your team too.'] : [];
  const steps = [...stepsLeft(connection, trusted), ...commit];
  const limits = limitsOf(client);
  if (invocation.flags.json) {
    printJson({ client: name, scope: scopeOf(connection), project: project ?? null, dryRun, changes, steps, limits });
    return EXIT.done;
  }
  const state = changes.length === 0 ? 'is already' : dryRun ? 'would be' : 'is now';
  print(
    `${dryRun ? MARKS.off : MARKS.good} ${client.title} ${state} connected ${placeOf(connection)}.`,
    ...changeLines(connection, changes, dryRun),
    ...adviceLines(steps, limits),
  );
  return EXIT.done;
}
